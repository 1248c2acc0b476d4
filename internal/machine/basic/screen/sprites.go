package screen

import (
	"image"

	"phosphor/internal/machine/basic/arg"
)

// MaxSprites is the number of sprites in ak. The c128 dialect has 8.
const MaxSprites = 64

// The fastest that a sprite moves by itself, in half pixels a tick.
const maxSpeed, maxC128Speed = 255, 15

// c128Field is where a Commodore's sprite positions wrap round.
var c128Field = place{X: 512, Y: 256}

type sprite struct {
	art                           *picture // nil until it has some
	on, behind, wide, tall, multi bool
	color                         uint8
	position                      place // in fixed point
	angle, speed                  int
}

func (p *sprite) pixel() place {
	return place{X: p.position.X >> fractionBits, Y: p.position.Y >> fractionBits}
}

func number(b bool) int {
	if b {
		return 1
	}
	return 0
}

// pose is all that decides how a sprite looks. The zero pose shows nothing.
type pose struct {
	art            *picture
	area           image.Rectangle // on the screen
	xShift, yShift int             // 1 if doubled
	behind         bool
	color          uint8
	multi          bool
	sharedColors   [2]uint8
}

func (s *Screen) pose(p *sprite) pose {
	if !p.on || p.art == nil || s.mode == wideTextMode {
		return pose{}
	}
	shown := pose{art: p.art, xShift: number(p.wide), yShift: number(p.tall), behind: p.behind, color: p.color}
	if p.multi && p.art.multi != nil {
		shown.art, shown.multi, shown.sharedColors = p.art.multi, true, s.sharedColors
	}
	shown.area = image.Rect(0, 0, p.art.width<<shown.xShift, p.art.height<<shown.yShift).Add(p.pixel().Sub(s.origin))
	return shown
}

func (s *Screen) slot(check *arg.Checker, n int) *sprite {
	return &s.slots[check.In("the sprite", n, 1, len(s.slots))-1]
}

// SprSav gives a sprite the art of a shape, an image or a pattern. With cut, a
// shape's background becomes clear.
func (s *Screen) SprSav(source string, n int, cut arg.Opt) error {
	var check arg.Checker
	p, cuts := s.slot(&check, n), check.Flag("clear", cut, false)
	if check.Err != nil {
		return check.Err
	}
	art, err := s.named(source)
	switch {
	case err != nil:
		return err
	case art == nil:
		if !s.config.C128 {
			source, _ = patternOf(source)
		}
		art = patternPicture(source)
		s.effort += 8 * art.size()
	case cuts:
		art = art.cutOut()
	}
	p.art = art
	s.effort += art.effort()
	return nil
}

// SprCopy gives one sprite the art of another.
func (s *Screen) SprCopy(from, to int) error {
	var check arg.Checker
	if source, target := s.slot(&check, from), s.slot(&check, to); check.Err == nil {
		target.art = source.art
	}
	return check.Err
}

// SprRead gives a sprite's art: a pattern as the 67 bytes of its shape, and other art as a handle.
func (s *Screen) SprRead(n int) (string, error) {
	var check arg.Checker
	art := s.slot(&check, n).art
	if check.Err != nil {
		return "", check.Err
	}
	if art == nil {
		art = patternPicture("")
	}
	if art.pattern != "" {
		return art.pattern + patternTrailer, nil
	}
	return s.shapes.add(art, s.config.Strings)
}

// Sprite changes those of a sprite's settings that are given.
func (s *Screen) Sprite(n int, on, color, behind, wide, tall, multi arg.Opt) error {
	var check arg.Checker
	p := s.slot(&check, n)
	set := *p
	set.on = check.Flag("on", on, p.on)
	set.color = checkColor(&check, color, p.color)
	set.behind = check.Flag("behind", behind, p.behind)
	set.wide = check.Flag("double width", wide, p.wide)
	set.tall = check.Flag("double height", tall, p.tall)
	set.multi = check.Flag("multicolour", multi, p.multi)
	if check.Err == nil {
		*p, s.hadSprite = set, s.hadSprite || set.on
	}
	return check.Err
}

// Rsprite gives one of the settings of [Screen.Sprite], counted from 0.
func (s *Screen) Rsprite(n, setting int) (int, error) {
	var check arg.Checker
	p := s.slot(&check, n)
	settings := [...]int{number(p.on), int(p.color) + 1, number(p.behind), number(p.wide), number(p.tall), number(p.multi)}
	setting = check.In("the setting", setting, 0, len(settings)-1)
	return settings[setting], check.Err
}

// MovSpr puts a sprite's top left corner at a point. A relative one counts from where it is.
func (s *Screen) MovSpr(n int, to Point) error {
	var check arg.Checker
	if p := s.slot(&check, n); check.Err == nil {
		p.position = s.locate(to, p.pixel()).Mul(one)
		if s.config.C128 {
			s.wrap(p)
		}
	}
	return check.Err
}

// MovSprAngle sets a sprite moving, or with speed 0 stops it.
func (s *Screen) MovSprAngle(n, angle, speed int) error {
	var check arg.Checker
	p := s.slot(&check, n)
	if check.In("the speed", speed, 0, maxSpeed); check.Err != nil {
		return check.Err
	}
	if s.config.C128 {
		speed &= maxC128Speed
	}
	p.angle, p.speed = bearing(angle), speed
	return nil
}

// Rsppos gives a sprite's x (0), y (1) or speed (2).
func (s *Screen) Rsppos(n, which int) (int, error) {
	var check arg.Checker
	p := s.slot(&check, n)
	which = check.In("the argument", which, 0, 2)
	return [...]int{p.pixel().X, p.pixel().Y, p.speed}[which], check.Err
}

func (s *Screen) moveSprites() {
	for i := range s.slots {
		if p := &s.slots[i]; p.on && p.speed > 0 {
			p.position = p.position.Add(place{X: sine(p.angle), Y: -cosine(p.angle)}.Mul(p.speed).Div(2))
			s.wrap(p)
		}
	}
}

// wrap brings a sprite that has left by one edge back in at the other.
func (s *Screen) wrap(p *sprite) {
	field := image.Rectangle{Max: c128Field}
	if !s.config.C128 {
		field = image.Rectangle{Min: s.pose(p).area.Size().Mul(-1), Max: s.bounds().Max}
	}
	p.position = p.position.Mod(image.Rectangle{Min: field.Min.Mul(one), Max: field.Max.Mul(one)})
}

// SprColor sets the two colours that multicolour sprites share.
func (s *Screen) SprColor(first, second arg.Opt) error {
	var check arg.Checker
	colors := [...]uint8{checkColor(&check, first, s.sharedColors[0]), checkColor(&check, second, s.sharedColors[1])}
	if check.Err == nil {
		s.sharedColors = colors
	}
	return check.Err
}

// Rspcolor gives the first or the second shared colour.
func (s *Screen) Rspcolor(n int) (int, error) {
	var check arg.Checker
	n = check.In("the argument", n, 1, len(s.sharedColors))
	return int(s.sharedColors[n-1]) + 1, check.Err
}
