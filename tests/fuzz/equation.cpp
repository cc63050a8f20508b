#include "games/algebra/rules/substitution.h"
#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/equation_reader.h"

#include <cstdlib>

using namespace numberyard;

// Any text must get a message, or a true working and a shown form that reads back to the same answer. As a
// pupil's line, it must get a verdict.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString text = QString::fromUtf8(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto line = algebra::readLine(text);
    if (const auto* plain = std::get_if<std::u32string>(&line);
        plain && algebra::verdictText(algebra::judge(U"3(u+2)=u/2+11", *plain, 2)).isEmpty())
        std::abort();
    const auto read = algebra::readEquation(text);
    const auto* problem = std::get_if<algebra::Problem>(&read);
    if (!problem) {
        if (algebra::faultText(std::get<algebra::Fault>(read)).isEmpty())
            std::abort();
        return 0;
    }
    const auto again = algebra::readEquation(QString::fromStdU32String(problem->equation));
    const auto* same = std::get_if<algebra::Problem>(&again);
    // Even spacing can take the shown form past the limit, and without its label it may look as if it had
    // one.
    using enum algebra::Fault::Cause;
    const auto cause = same ? Empty : std::get<algebra::Fault>(again).cause;
    const bool readsBack = same ? same->answer == problem->answer
                                : cause == TooLong || cause == TwoReadings || cause == UnclearGrouping;
    if (!readsBack || !test::faultInWorking(*problem).empty())
        std::abort();
    return 0;
}
