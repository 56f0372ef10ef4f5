"""What every socket needs: who may open one, and how messages reach it."""
