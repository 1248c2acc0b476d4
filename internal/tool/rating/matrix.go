package rating

import "slices"

// solve finds x in matrix·x = target by conjugate gradients. The matrix is positive
// definite. A few passes over it do, where inverting takes one for each row.
func solve(matrix [][]float64, target []float64) []float64 {
	const closeEnough, passesPerRow = 1e-20, 4
	x, product := make([]float64, len(target)), make([]float64, len(target))
	residue, direction := slices.Clone(target), slices.Clone(target)
	miss := dot(residue, residue)
	for pass, goal := 0, miss*closeEnough; miss > goal && pass < passesPerRow*len(matrix); pass++ {
		for i, row := range matrix {
			product[i] = dot(row, direction)
		}
		length := miss / dot(direction, product)
		for i := range x {
			x[i], residue[i] = x[i]+length*direction[i], residue[i]-length*product[i]
		}
		next := dot(residue, residue)
		for i := range direction {
			direction[i] = residue[i] + next/miss*direction[i]
		}
		miss = next
	}
	return x
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// invert works in place. The matrix is positive definite, so it needs no pivoting.
func invert(matrix [][]float64) [][]float64 {
	for k, pivotRow := range matrix {
		pivot := pivotRow[k]
		pivotRow[k] = 1
		for j := range pivotRow {
			pivotRow[j] /= pivot
		}
		for i, row := range matrix {
			if factor := row[k]; i != k {
				row[k] = 0
				for j, p := range pivotRow {
					row[j] -= factor * p
				}
			}
		}
	}
	return matrix
}
