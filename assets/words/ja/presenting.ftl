## What is held back from a class

underway-badge = 判定の途中
