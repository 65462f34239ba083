"""Play by voice: taking turns at the microphone, and the synthetic players of the demo."""
