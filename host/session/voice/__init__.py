"""The console for play by voice: listening, speaking and taking turns."""
