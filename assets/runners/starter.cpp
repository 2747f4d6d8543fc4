#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

struct Vector {
    double x = 0, y = 0;
};
using Polygon = std::vector<Vector>;

Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
Vector operator-(Vector v) { return {-v.x, -v.y}; }
Vector operator*(Vector v, double k) { return {v.x * k, v.y * k}; }
Vector operator*(double k, Vector v) { return v * k; }
Vector operator/(Vector v, double k) { return {v.x / k, v.y / k}; }

@OUTLINE
// ---------------------------------------------------------
@REST
namespace shadowgap {

// Each takes the next argument from a line of JSON.
void read(const char*& at, double& number) {
    while (*at == '[' || *at == ']' || *at == ',') ++at;
    char* end = nullptr;
    number = std::strtod(at, &end);
    at = end;
}

void read(const char*& at, Vector& vector) {
    read(at, vector.x);
    read(at, vector.y);
    ++at;
}

void read(const char*& at, Polygon& polygon) {
    while (*at != ']') read(at, polygon.emplace_back());
    ++at;
}

// Each writes an answer as JSON.
void write(bool truth) { std::cout << (truth ? "true" : "false"); }

void write(double number) {
    if (std::isnan(number)) std::cout << "\"NaN\"";
    else if (std::isinf(number)) std::cout << (number < 0 ? "\"-Infinity\"" : "\"Infinity\"");
    else std::cout << std::defaultfloat << number;
}

void write(std::pair<double, double> pair) {
    std::cout << '[';
    write(pair.first);
    std::cout << ',';
    write(pair.second);
    std::cout << ']';
}

void write(Vector vector) { write(std::make_pair(vector.x, vector.y)); }

template <class Value>
void write(const std::optional<Value>& answer) {
    if (answer) write(*answer);
    else std::cout << "null";
}

template <class Answer, class... Parameters>
void serve(const char* name, Answer (*function)(Parameters...)) {
    std::cout << "{\"functions\":[\"" << name << "\"]}" << std::endl;
    for (std::string line; std::getline(std::cin, line);) {
        const char* at = line.c_str() + std::min(line.find('['), line.size());
        std::tuple<std::decay_t<Parameters>...> arguments;
        std::apply([&](auto&... each) { (read(at, each), ...); }, arguments);
        try {
            const Answer answer = std::apply(function, arguments);
            const auto precision = std::cout.precision(17);
            std::cout << "{\"returned\":";
            write(answer);
            std::cout.precision(precision);
        } catch (const std::exception& error) {
            std::cout << "{\"threw\":\"";
            for (const char c : std::string(error.what()))
                std::cout << (c == '"' || c == '\\' || (c & 0xE0) == 0 ? ' ' : c);
            std::cout << '"';
        }
        std::cout << '}' << std::endl;
    }
}

}  // namespace shadowgap

int main() { shadowgap::serve("@FUNCTION", @FUNCTION); }
