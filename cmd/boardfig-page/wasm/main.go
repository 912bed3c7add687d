//go:build js && wasm

// Command wasm is the engine as a WebAssembly program. worker.js calls it through the global object boardfig.
package main

import (
	"context"
	"encoding/json"
	"runtime"
	"runtime/debug"
	"syscall/js"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/boardfig-page/internal/engine"
	"github.com/boardfig/boardfig/render"
)

func main() {
	tuneGarbageCollector()

	var e engine.Engine
	js.Global().Set("boardfig", map[string]any{
		"useFont": js.FuncOf(func(_ js.Value, args []js.Value) any {
			e.Font, _ = render.ParseFont(bytesOf(args[0])) // if the page has no font, this is the zero Font
			return nil
		}),
		"serve": js.FuncOf(func(_ js.Value, args []js.Value) any {
			go serve(&e, args[0], args[1], args[2], args[3]) // a callback from JavaScript must not block
			return nil
		}),
	})
	select {}
}

// tuneGarbageCollector makes collections rare, because they are slow on one thread. The first one waits until
// the heap has 64 MB, so that it does not fall in the parsing of the Chinese font, which leaves little garbage.
func tuneGarbageCollector() {
	debug.SetMemoryLimit(768 << 20) // a tab's memory ends at 2 or 4 GB
	debug.SetGCPercent(1600)        // the first collection is due at this percentage of 4 MB
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, 400)
}

// serve carries out a request, and passes the reply to done. Each input is a pair of a name and either
// its bytes or an [engine.Failure]. A panic ends the program, which worker.js reports.
func serve(e *engine.Engine, request, inputs, progress, done js.Value) {
	r := engine.Request{
		Task: engine.Task(request.Get("task").String()), Language: words.Language(request.Get("language").String()),
		Step: request.Get("step").Int(), Zip: request.Get("zip").Bool(),
		Inputs:   map[string]engine.Input{},
		Progress: func(task string, share float64) { progress.Invoke(task, share) },
	}
	for i := range request.Get("args").Length() {
		r.Args = append(r.Args, request.Get("args").Index(i).String())
	}
	names := js.Global().Get("JSON").Call("stringify", request.Get("names")).String()
	if err := json.Unmarshal([]byte(names), &r.Names); err != nil {
		panic(err)
	}
	for i := range inputs.Length() {
		r.Inputs[inputs.Index(i).Index(0).String()] = inputOf(inputs.Index(i).Index(1))
	}
	reply := e.Serve(context.Background(), r)
	text, err := json.Marshal(reply)
	if err != nil {
		panic(err)
	}
	data := js.Global().Get("Uint8Array").New(len(reply.Data))
	js.CopyBytesToJS(data, reply.Data)
	done.Invoke(string(text), data)
}

func inputOf(content js.Value) engine.Input {
	if content.Type() == js.TypeString {
		return engine.Input{Failure: engine.Failure(content.String())}
	}
	return engine.Input{Data: bytesOf(content)}
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
