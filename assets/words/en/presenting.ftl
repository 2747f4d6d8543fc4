## What is held back from a class

underway-badge = Not decided yet
