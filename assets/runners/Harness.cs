// Compiled together with a student's C#, whose methods it finds and calls.
// It speaks the lines of JSON that src/grade/protocol.rs reads. .NET 6 is enough.

global using System;
global using System.Collections.Generic;
global using System.Linq;
global using System.Numerics;

#nullable enable

#if CSHARP_14
/// <summary>The tasks and Unity write a vector's parts in lower case.</summary>
static class ShadowgapVectorParts
{
    extension(System.Numerics.Vector2 vector)
    {
        public float x => vector.X;
        public float y => vector.Y;
    }
}
#endif

namespace ShadowgapHarness
{
    // In here, these win over any type of the student's that has the same name.
    using System;
    using System.Collections;
    using System.Diagnostics;
    using System.Globalization;
    using System.IO;
    using System.Reflection;
    using System.Runtime.CompilerServices;
    using System.Text.Json;

    static class Harness
    {
        const int LongestText = 300;
        const BindingFlags Members =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;

        static void Main()
        {
            var requests = new StreamReader(Console.OpenStandardInput());
            var replies = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
            Console.SetIn(TextReader.Null);
            Console.SetOut(replies);
            Console.SetError(replies);
            var methods = typeof(Harness).Assembly.GetTypes()
                .Where(type => type.Namespace != typeof(Harness).Namespace)
                .Where(type => !type.FullName!.Contains('<'))
                .SelectMany(type => type.GetMethods(Members | BindingFlags.Static | BindingFlags.DeclaredOnly))
                .Where(method => !method.IsSpecialName && !method.IsAbstract && !method.Name.Contains('<'))
                .OrderBy(method => !method.IsStatic)
                .ThenBy(method => !method.IsPublic)
                .ToLookup(method => method.Name);
            replies.WriteLine($"{{\"functions\":[{string.Join(",", methods.Select(Described))}]}}");
            while (requests.ReadLine() is string line)
            {
                using var request = JsonDocument.Parse(line);
                var name = request.RootElement.GetProperty("function").GetString()!;
                var arguments = request.RootElement.GetProperty("arguments").EnumerateArray();
                replies.WriteLine(Reply(methods[name], arguments.ToArray()));
            }
        }

        static string Described(IGrouping<string, MethodInfo> overloads)
        {
            int least = overloads.Min(method => method.GetParameters().Count(p => !p.IsOptional));
            int most = overloads.Max(method => method.GetParameters().Length);
            return $"{{\"name\":{Quoted(overloads.Key)},\"least\":{least},\"most\":{most}}}";
        }

        static string Reply(IEnumerable<MethodInfo> overloads, JsonElement[] given)
        {
            try
            {
                foreach (var method in overloads)
                {
                    if (Arguments(method, given) is not object?[] arguments) continue;
                    var owner = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType!, true);
                    return $"{{\"returned\":{Returned(method.Invoke(owner, arguments))}}}";
                }
                var wanted = string.Join(", ", given.Select(TypeName));
                throw new ArgumentException($"{overloads.First().Name} must take ({wanted})");
            }
            catch (Exception error)
            {
                return Failure(error.GetBaseException());
            }
        }

        static string Failure(Exception error)
        {
            if (error is OutOfMemoryException) return "{\"out_of_memory\":true}";
            var frame = new StackTrace(error, true).GetFrames()
                .FirstOrDefault(frame => frame.GetFileName()?.EndsWith("YourCode.cs") == true);
            var text = Quoted($"{error.GetType().Name}: {error.Message}");
            return $"{{\"threw\":{text},\"line\":{frame?.GetFileLineNumber().ToString() ?? "null"}}}";
        }

        static bool IsNumber(JsonElement value) => value.ValueKind == JsonValueKind.Number;

        static string TypeName(JsonElement value) =>
            IsNumber(value) ? "float" : IsNumber(value[0]) ? "Vector2" : "Vector2[]";

        /// <summary>Null if the method cannot take them.</summary>
        static object?[]? Arguments(MethodBase method, JsonElement[] given)
        {
            var parameters = method.GetParameters();
            if (parameters.Length < given.Length) return null;
            var arguments = parameters.Select((parameter, i) =>
                i < given.Length ? Argument(given[i], parameter.ParameterType)
                : parameter.IsOptional ? Type.Missing : null).ToArray();
            return arguments.Contains(null) ? null : arguments;
        }

        /// <summary>Null if the value cannot be of that type.</summary>
        static object? Argument(JsonElement value, Type type)
        {
            if (type.IsByRef) type = type.GetElementType()!;
            if (IsNumber(value))
            {
                bool holdsFractions = type == typeof(float) || type == typeof(double) || type == typeof(decimal);
                return holdsFractions ? Convert.ChangeType(value.GetDouble(), type) : null;
            }
            var parts = value.EnumerateArray().ToArray();
            if (typeof(IEnumerable).IsAssignableFrom(type)) return Sequence(parts, type);
            if (!IsNumber(parts[0])) return null;
            foreach (var constructor in type.GetConstructors(Members))
            {
                if (Arguments(constructor, parts) is object?[] arguments) return constructor.Invoke(arguments);
            }
            if (Field(type, "x") is not FieldInfo x || Field(type, "y") is not FieldInfo y) return null;
            var vector = RuntimeHelpers.GetUninitializedObject(type);
            x.SetValue(vector, Argument(parts[0], x.FieldType));
            y.SetValue(vector, Argument(parts[1], y.FieldType));
            return vector;
        }

        static object? Sequence(JsonElement[] parts, Type type)
        {
            var element = type.GetElementType() ?? type.GenericTypeArguments.FirstOrDefault();
            if (element is null) return null;
            var array = Array.CreateInstance(element, parts.Length);
            for (int i = 0; i < parts.Length; i++)
            {
                if (Argument(parts[i], element) is not object part) return null;
                array.SetValue(part, i);
            }
            return type.IsInstanceOfType(array) ? array : Activator.CreateInstance(type, new object[] { array });
        }

        /// <summary>A field, or the one behind a property.</summary>
        static FieldInfo? Field(Type type, string name) =>
            type.GetField(name, Members | BindingFlags.IgnoreCase)
            ?? type.GetField($"<{name}>k__BackingField", Members | BindingFlags.IgnoreCase);

        static string Returned(object? value)
        {
            if (value is null) return "null";
            if (value is bool truth) return truth ? "true" : "false";
            if (Number(value) is string number) return number;
            object? Part(string name) => Field(value.GetType(), name)?.GetValue(value);
            var (first, second) = value switch
            {
                ITuple { Length: 2 } tuple => (tuple[0], tuple[1]),
                IList { Count: 2 } list => (list[0], list[1]),
                _ => (Part("x") ?? Part("min"), Part("y") ?? Part("max")),
            };
            if (Number(first) is string x && Number(second) is string y) return $"[{x},{y}]";
            return Quoted(value is string ? $"\"{value}\"" : $"{value}");
        }

        static string? Number(object? value)
        {
            if (value is not (float or double or decimal or int or long)) return null;
            double number = Convert.ToDouble(value);
            var text = number.ToString("R", CultureInfo.InvariantCulture);
            return double.IsFinite(number) ? text : Quoted(text);
        }

        static string Quoted(string text)
        {
            var start = System.Text.Encoding.UTF8.GetBytes(text[..Math.Min(text.Length, LongestText)]);
            return $"\"{JsonEncodedText.Encode(start)}\"";
        }
    }
}
