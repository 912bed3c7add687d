package count

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
)

// A task does one numbered job after another, with buffers of its own.
type task func(job int) uint64

// sum adds up the jobs' results on all cores. A task may cut a job short once
// the context has ended, because the total is then thrown away.
func sum(ctx context.Context, jobs int, progress func(float64), newTask func() task) (uint64, error) {
	// Neighbouring jobs are alike in length. Shuffled, they give a steady progress.
	order := rand.New(rand.NewPCG(1, 1)).Perm(jobs)
	var (
		mu            sync.Mutex
		started, done int
		total         uint64
		workers       sync.WaitGroup
	)
	for range min(runtime.GOMAXPROCS(0), jobs) {
		workers.Go(func() {
			do := newTask()
			mu.Lock()
			defer mu.Unlock()
			for started < jobs && ctx.Err() == nil {
				job := order[started]
				started++
				mu.Unlock()
				found := do(job)
				mu.Lock()
				total += found
				done++
				if done < jobs {
					progress(float64(done) / float64(jobs))
				}
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return total, nil
}
