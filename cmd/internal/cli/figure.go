package cli

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// figureFlags are those of every command that draws.
type figureFlags struct {
	outputs outputFlags
	look    lookFlags
	steps   job.Steps
}

// groups returns the flags for boards of one kind, or of any, with steps of the given units.
func (f *figureFlags) groups(a *app, kind notation.Kind, units ...solve.Unit) []group {
	f.outputs.formats = allFormats()
	return []group{
		f.outputs.group(a),
		{words.LookHeading, f.look.flags(kind)},
		{words.AnnotationHeading, f.look.annotationFlags()},
		{words.StepsHeading, stepFlags(&f.steps, spelled(units...))},
	}
}

func (f *figureFlags) run(ctx context.Context, a *app, subject job.Subject) (err error) {
	figure := job.Figure{Subject: subject, Steps: f.steps}
	if figure.Outputs, err = f.outputs.resolve(a); err != nil {
		return err
	}
	if figure.Look, err = f.look.resolve(a); err != nil {
		return err
	}
	if a.preview != nil {
		*a.preview, err = figure.Preview(ctx, a)
		return err
	}
	if err := figure.Run(ctx, a); err != nil {
		return err
	}
	return a.commit()
}
