### The guided round. What each of its steps says is with its game's texts.

button-guide = 🎓 Learn to play: { $game }
guide-watch = Now watch what the others do.
guide-done = 🎓 Now you know how to play. Rematch deals a real game on Easy.
guide-ask-leave = 🎓 Skip the guided round? It doesn’t count as a loss.
