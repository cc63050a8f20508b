#include "core/codes.h"

#include <cctype>

namespace numberyard {

std::optional<std::vector<unsigned>> symbolsIn(std::string_view code) {
    std::vector<unsigned> symbols;
    for (const char typed : code) {
        char letter = static_cast<char>(std::toupper(static_cast<unsigned char>(typed)));
        if (const std::size_t lookalike = std::string_view("OIL").find(letter);
            lookalike != std::string_view::npos)
            letter = lookalike == 0 ? '0' : '1';
        if (const std::size_t symbol = codeAlphabet.find(letter); symbol != std::string_view::npos)
            symbols.push_back(static_cast<unsigned>(symbol));
        else if (letter != '-' && letter != ' ')
            return std::nullopt;
    }
    return symbols;
}

} // namespace numberyard
