package solve

import "context"

// orBackground lets a nil context mean one that never ends, as nil options mean
// the defaults.
func orBackground(ctx context.Context) context.Context {
	if ctx == nil {
		return context.Background()
	}
	return ctx
}
