public static List<(int, int)> AllPairs(Bounds[] boxes)
{
    var pairs = new List<(int, int)>();
    for (int b = 0; b < boxes.Length; b++)
        for (int a = 0; a < b; a++) // Each pair only once.
            if (BoundsMeet(boxes[a], boxes[b])) // @Tested
                pairs.Add((a, b)); // @Tested.if
    return pairs; // @Finished
}

public static List<(int, int)> SweepAndPrune(Bounds[] boxes)
{
    var order = Enumerable.Range(0, boxes.Length) // @Sorted
        .OrderBy(i => boxes[i].Min.X); // @Sorted
    var pairs = new List<(int, int)>();
    var crossed = new List<int>(); // Open at the line.
    foreach (int b in order) // @Reached
    { // @Reached
        float line = boxes[b].Min.X; // @Reached
        crossed.RemoveAll(a => boxes[a].Max.X < line); // @Reached
        foreach (int a in crossed)
            if (BoundsMeet(boxes[a], boxes[b])) // @Tested
                pairs.Add((Math.Min(a, b), Math.Max(a, b))); // @Tested.if
        crossed.Add(b);
    }
    return pairs; // @Finished
}

public static List<(int, int)> GridPairs(
    Bounds[] boxes, float cellSize)
{
    var grid = new Dictionary<(int, int), List<int>>();
    var pairs = new List<(int, int)>();
    for (int b = 0; b < boxes.Length; b++)
    {
        var near = new SortedSet<int>(); // Each box once.
        foreach (var cell in CellsUnder(boxes[b], cellSize)) // @Filed
        { // @Filed
            grid.TryAdd(cell, new List<int>()); // @Filed
            near.UnionWith(grid[cell]); // @Filed
            grid[cell].Add(b); // @Filed
        } // @Filed
        foreach (int a in near)
            if (BoundsMeet(boxes[a], boxes[b])) // @Tested
                pairs.Add((a, b)); // @Tested.if
    }
    return pairs; // @Finished
}

// The column and row of each cell that a box covers.
static List<(int, int)> CellsUnder(
    Bounds box, float cellSize)
{
    int left = (int)MathF.Floor(box.Min.X / cellSize);
    int right = (int)MathF.Floor(box.Max.X / cellSize);
    int bottom = (int)MathF.Floor(box.Min.Y / cellSize);
    int top = (int)MathF.Floor(box.Max.Y / cellSize);
    var cells = new List<(int, int)>();
    for (int column = left; column <= right; column++)
        for (int row = bottom; row <= top; row++)
            cells.Add((column, row));
    return cells;
}

// Their shadows must meet on both x and y.
static bool BoundsMeet(Bounds a, Bounds b)
{
    bool onX = a.Min.X <= b.Max.X && b.Min.X <= a.Max.X;
    bool onY = a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y;
    return onX && onY;
}

// The axis-aligned box round a body.
public record struct Bounds(Vector2 Min, Vector2 Max);
