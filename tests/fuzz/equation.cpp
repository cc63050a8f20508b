#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/equation_reader.h"
#include "oracles/substitution.h"

#include <cstdlib>

using namespace numberyard;

// Any text must get a message, or a true working and a shown form that reads back to the same answer.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto read = algebra::readEquation(
        QString::fromUtf8(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    const auto* problem = std::get_if<algebra::Problem>(&read);
    if (!problem) {
        if (algebra::faultText(std::get<algebra::Fault>(read)).isEmpty())
            std::abort();
        return 0;
    }
    const auto again = algebra::readEquation(QString::fromStdU32String(problem->equation));
    const auto* same = std::get_if<algebra::Problem>(&again);
    // Even spacing can take the shown form past the limit.
    const bool readsBack = same ? same->answer == problem->answer
                                : std::get<algebra::Fault>(again).cause == algebra::Fault::Cause::TooLong;
    if (!readsBack || !test::faultInWorking(*problem).empty())
        std::abort();
    return 0;
}
