package console

import (
	"image"
	"image/color"
	"testing"
)

func TestAnImageOutlivesItsFrame(t *testing.T) {
	red := color.RGBA{R: 0xAA, A: 0xFF}
	var screen Screen
	screen.Reset(3, 2)
	screen.Palette = append(screen.Palette, color.RGBA{}, red)
	screen.Text = append(screen.Text, "Score"...)
	screen.Pixels[1*3+2] = 1
	picture := screen.Image()

	clear(screen.Pixels)
	clear(screen.Palette)
	if picture.Bounds() != image.Rect(0, 0, 3, 2) || picture.At(2, 1) != red || picture.At(1, 1) == red {
		t.Errorf("got %+v", picture)
	}
	if screen.Reset(2, 2); len(screen.Pixels) != 4 || len(screen.Palette)+len(screen.Text) != 0 {
		t.Errorf("a reset leaves %+v", screen)
	}
}

func TestFillIsCutOffAtTheEdges(t *testing.T) {
	var s Screen
	s.Reset(12, 3)
	s.Fill(image.Rect(-5, -5, 50, 50), '.')
	s.Fill(image.Rect(2, 1, 50, 50), '#')
	s.Fill(image.Rect(12, 0, 14, 3), '?')
	if got, want := string(s.Pixels), "............"+"..##########"+"..##########"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
