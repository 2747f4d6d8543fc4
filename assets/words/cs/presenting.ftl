## What is held back from a class

underway-badge = Zatím nerozhodnuto
