#pragma once

#include "games/race/rules/typed_answer.h"
#include "learning/asked.h"
#include "learning/correction.h"
#include "learning/topic_limits.h"
#include "learning/topics.h"

// What must hold of any question. Each check throws at the first fault.
namespace numberyard::test::reckoning {

inline bool isNumber(const std::string& reply) {
    return reply.find_first_not_of("-0123456789./_") == std::string::npos;
}

// Those of its last line, with the answer in the blank, and of its sentence.
inline std::vector<Exact> ownNumbers(const Question& question, const AskedQuestion& asked) {
    const std::string text = asked.filled(question.answer());
    std::vector<Exact> numbers = numbersIn(text.substr(text.rfind(';') + 1));
    numbers.insert(numbers.end(), asked.said().begin(), asked.said().end());
    return numbers;
}

inline void checkAnswer(const Question& question, const AskedQuestion& asked) {
    const Parts& parts = question.parts();
    require(asked.isAnsweredBy(parts.answer), "the answer is wrong");
    require(question.accepts(parts.answer) && !question.slipIn(parts.answer), "the answer is refused");
    require(parts.choices.empty() || std::ranges::count(parts.choices, parts.answer) == 1,
            "the answer is not among the choices once");
    for (const Term& choice : parts.choices) {
        require(std::ranges::count(parts.choices, choice) == 1, "a choice is there twice");
        require(choice == parts.answer || (!asked.isAnsweredBy(choice) && !question.accepts(choice)),
                "a second choice is right");
    }
    if (parts.choices.empty())
        require(!asked.isAnsweredBy((worthOf(parts.answer) + 1).text()), "another number is right too");
}

inline void checkSteps(const Question& question, const AskedQuestion& asked) {
    constexpr std::size_t mostSteps = 5;
    const Parts& parts = question.parts();
    require(!parts.steps.empty() && parts.steps.size() <= mostSteps, "there are no steps, or too many");
    for (const Term& step : parts.steps) {
        require(isTrue(step, asked.known()), "a step is false");
        // Two columns of a written sum may be alike.
        require(parts.written.kind == Figure::Kind::Columns || std::ranges::count(parts.steps, step) == 1,
                "a step is there twice");
    }
    const std::string& last = parts.steps.back();
    if (parts.prompt == Prompt::RoundTo && !asked.said().front().isWhole())
        require(last.size() - last.rfind('.') == parts.arguments.front().size() - 1,
                "a rounded decimal lacks its zero");
    const std::string solved = asked.filled(parts.answer);
    const std::vector<Exact> reached = numbersIn(last);
    if (parts.prompt == Prompt::OddOrEven) {
        require(reached.at(0) == worthOf(parts.text) &&
                    (reached.at(1) != reached.at(2)) == (parts.answer == "odd"),
                "the steps do not make pairs of the number");
    } else if (!isNumber(parts.answer)) {
        require(last == solved ||
                    (parts.answer == "=" && std::ranges::is_permutation(reached, numbersIn(solved))),
                "the steps do not end at the answer");
    } else {
        // The blank may be only a part of its number.
        const std::size_t blank = parts.text.find('?');
        const Exact whole = numbersIn(solved.substr(solved.rfind(' ', blank) + 1)).at(0);
        require(isAmong(worthOf(parts.answer), reached) ||
                    (blank != std::string::npos && isAmong(whole, reached)),
                "the steps do not end at the answer");
    }
}

// Returns its largest number.
inline Exact checkRange(const Question& question, const AskedQuestion& asked, const TopicLimits& limits) {
    std::string text = asked.filled(question.answer());
    if (question.parts().text.find('?') == std::string::npos && isNumber(question.answer()))
        text += ' ' + question.answer();
    for (std::size_t stroke = text.find('/'); stroke != std::string::npos;
         stroke = text.find('/', stroke + 1))
        require(std::stoi(text.substr(stroke + 1)) <= limits.bottom, "a fraction is too fine");
    for (std::size_t point = text.find('.'); point != std::string::npos; point = text.find('.', point + 1)) {
        const std::size_t end = std::min(text.size(), text.find(' ', point));
        require(static_cast<int>(end - point) - 1 <= limits.decimals, "there are too many decimals");
    }
    std::vector<Exact> numbers = numbersIn(text);
    numbers.insert(numbers.end(), asked.said().begin(), asked.said().end());
    Exact largest;
    for (const Exact number : numbers) {
        require(limits.negatives || 0 <= number, "a number is negative");
        largest = std::max(largest, number.size());
    }
    require(largest <= limits.most, "a number is too large");
    return largest;
}

// Where each amount ends, along its row.
inline std::vector<Exact> endsIn(const Figure& figure) {
    std::vector<Exact> ends{exact(figure.start)};
    std::array<Exact, 4> reached{ends.front(), 0, 0, 0};
    for (const Amount& amount : figure.amounts) {
        Exact& end = reached.at(static_cast<std::size_t>(amount.row));
        end = end + (exact(amount.unit) * amount.count);
        ends.push_back(end);
    }
    return ends;
}

// What can be read off it.
inline std::vector<Exact> heldBy(const Figure& figure) {
    using enum Figure::Kind;
    std::vector<Exact> held = endsIn(figure);
    const Exact first = totalIn(figure, 0);
    const Exact second = totalIn(figure, 1);
    Exact rest = first;
    int pieces = 0;
    for (const Amount& amount : figure.amounts) {
        const Exact total = exact(amount.unit) * amount.count;
        pieces += amount.row == 0 ? amount.count : 0;
        for (const Exact number : {exact(amount.unit), Exact(amount.count), total, Exact(pieces), rest})
            held.push_back(number.size());
        rest = amount.row == 0 ? rest - total : 0;
        // So many of this unit in all, and so much of the whole bar.
        if (figure.kind == Blocks || figure.kind == Bars)
            held.push_back(first / exact(amount.unit));
        if (figure.kind == Bars)
            held.push_back((first - rest) / first);
    }
    for (const Fraction place : figure.pins)
        held.push_back(exact(place));
    held.push_back(exact(figure.to - figure.from));
    if (figure.kind == Ruler)
        held.push_back(first * figure.divisions / exact(figure.to));
    if (figure.kind == Strips)
        held.emplace_back(std::ssize(figure.amounts));
    if (figure.kind == Area)
        held.push_back((first * second) + totalIn(figure, 2));
    if (figure.kind == Area && figure.rows() > 2)
        held.push_back(first + 1);
    if (second == 0 || first == 0)
        return held;
    for (const Exact both : {first + second, first / second, second / first, first - second})
        held.push_back(both.size());
    // Two equal rows are halves, and what is left over starts one more group.
    if (figure.kind == Frames && first == second)
        held.insert(held.end(), {2, {1, 2}});
    if (figure.kind == Array)
        held.emplace_back(pieces + 1);
    return held;
}

// Some models start after the first step, and so leave out this many of the question's numbers.
inline int mayLack(const std::string& item) {
    const bool multipliedFirst = item == "factors/three" || item == "order/division";
    // The product is given, and the model shows only how its digits move.
    const bool derived = item == "derive/place" || item == "derive/inverse";
    return multipliedFirst || derived ? 2 : 0;
}

inline void checkItCanBeDrawn(const Figure& figure) {
    using enum Figure::Kind;
    constexpr int mostPieces = 24;
    for (const Amount& amount : figure.amounts)
        require(amount.count >= 0 && amount.count <= mostPieces, "a figure has too many pieces");
    if (figure.kind != Line && figure.kind != Frames && figure.kind != Strips && figure.kind != Ruler)
        return;
    std::vector<Exact> places = endsIn(figure);
    if (figure.kind == Line && figure.amounts.empty())
        places.clear();
    for (const Fraction pin : figure.pins)
        places.push_back(exact(pin));
    for (const Exact place : places)
        require(exact(figure.from) <= place && place <= exact(figure.to), "a figure overflows");
    require(figure.kind != Line || (figure.divisions > 0 && figure.divisions <= mostPieces),
            "a line is too fine");
}

// Done in their order, the pieces never run short, and leave the answer's digit in each place.
inline void checkRegrouping(const Parts& parts) {
    std::map<Exact, int> counters;
    for (const Amount& amount : parts.model.amounts) {
        const Exact unit = exact(amount.unit);
        const int way = amount.row > 0 && parts.model.sign == '-' ? -1 : 1;
        counters[unit] += way * amount.count;
        if (amount.row == 2)
            counters[unit / 10] -= 10 * way * amount.count;
        require(counters[unit] >= 0 && counters[unit / 10] >= 0, "there are too few counters");
    }
    Exact total;
    for (const auto& [unit, count] : counters) {
        require(count <= 9, "an exchange is not made");
        total = total + (unit * count);
    }
    require(total == worthOf(parts.answer), "the counters do not come to the answer");
}

inline void checkRectangles(const Parts& parts) {
    require(parts.model.rows() == std::ssize(parts.choices), "a choice has no rectangle");
    for (const Amount& amount : parts.model.amounts) {
        const Term& choice = parts.choices.at(static_cast<std::size_t>(amount.row));
        require(totalIn(parts.model, amount.row) == worthOf(choice), "a rectangle is of no choice");
        require((amount.total() == numberIn(choice)) == (choice != parts.answer),
                "a prime makes a rectangle, or another number none");
    }
}

inline void checkFigures(const Question& question, const AskedQuestion& asked) {
    const Parts& parts = question.parts();
    require(parts.model && !parts.model.quiet, "there is no model");
    checkItCanBeDrawn(parts.model);
    checkItCanBeDrawn(parts.shown);
    if (parts.written.sign == '+' || parts.written.sign == '-')
        checkRegrouping(parts);
    if (parts.prompt == Prompt::WhichPrime)
        checkRectangles(parts);
    const std::vector<Exact> own = ownNumbers(question, asked);
    std::vector<Exact> held = heldBy(parts.model);
    // The rest of a sequence is on the line's marks.
    for (int mark = 0; parts.prompt == Prompt::Missing && mark <= parts.model.divisions; ++mark)
        held.push_back(exact(parts.model.from) +
                       (exact(parts.model.to - parts.model.from) * mark / parts.model.divisions));
    const auto strangers =
        std::ranges::count_if(own, [&held](Exact number) { return !isAmong(number, held); });
    require(strangers <= mayLack(question.item()), "the model lacks a number of the question");
    if (parts.shown) {
        require(parts.shown.quiet, "the picture gives its totals away");
        const bool line = parts.shown.kind == Figure::Kind::Line;
        require(line ? parts.shown.from == parts.model.from && parts.shown.to == parts.model.to &&
                           parts.shown.amounts.empty()
                     : totalIn(parts.shown, 0) == totalIn(parts.model, 0),
                "the picture differs from the model");
        const auto looks = [](const Amount& amount) {
            return std::tuple(amount.unit, amount.count, amount.tone, amount.row);
        };
        require(std::ranges::mismatch(parts.shown.amounts, parts.model.amounts, {}, looks, looks).in1 ==
                    parts.shown.amounts.end(),
                "the model has another order or other colours than the picture");
        require(question.input() != AnswerInput::Line || parts.shown.pins.empty(),
                "the place is marked already");
    }
    checkItCanBeDrawn(parts.written);
    if (parts.written.kind == Figure::Kind::Columns) {
        const std::string sum = totalIn(parts.written, 0).text() + ' ' + parts.written.sign + ' ' +
                                totalIn(parts.written, 1).text();
        const Exact result = worthOf(sum);
        require(isAmong(totalIn(parts.written, 0), own) && isAmong(totalIn(parts.written, 1), own) &&
                    (parts.written.sign == ':' || result == worthOf(parts.answer)),
                "the written method is of another sum");
    } else if (parts.written) {
        require(parts.written.pins == parts.model.pins, "a miss shows other places than the model");
        require(parts.written.amounts.empty() || totalIn(parts.written, 0) == totalIn(parts.model, 0),
                "a miss shows another amount than the model");
    }
    if (parts.model.kind == Figure::Kind::Line && parts.model.amounts.back().label != "?") {
        // The blank may be only the top of a mixed number.
        const bool part = parts.text.find("_?") != std::string::npos;
        require(isNumber(parts.answer) &&
                    exact(parts.model.start) + totalIn(parts.model, 0) ==
                        worthOf(part ? asked.filled(parts.answer) : std::string(parts.answer)) /
                            (parts.text.ends_with("?%") ? 100 : 1),
                "the end of the jumps is marked as the answer, and is not");
    }
    if (parts.lands.by != 0) {
        const Exact landing = exact(parts.lands.from) + (exact(parts.lands.by) * worthOf(parts.answer));
        require(isAmong(landing, endsIn(parts.model)), "the answer lands nowhere in the model");
    }
}

// What the pad sends when a child means that, or nothing if it cannot. A line sends its nearest place.
inline std::optional<std::string> entered(const Question& question, const Term& reply) {
    const Parts& parts = question.parts();
    const Topic& topic = topicOf(question.topic());
    if (question.input() == AnswerInput::Choice)
        return std::ranges::count(parts.choices, reply) > 0 ? std::optional(reply) : std::nullopt;
    const Exact value = worthOf(reply);
    if (question.input() == AnswerInput::Line) {
        require(divides(exact(parts.snap), exact(parts.shown.to - parts.shown.from)),
                "the marker misses the end");
        const Exact places = ((value - exact(parts.shown.from)) / exact(parts.snap)) + Exact(1, 2);
        const Fraction place = parts.shown.from + (parts.snap * (places.top / places.bottom));
        return 0 <= places && place <= parts.shown.to ? std::optional(parts.shown.written(place))
                                                      : std::nullopt;
    }
    if (question.input() == AnswerInput::Tiles)
        return value.isWhole() && 1 <= value && value <= topic.tiles ? std::optional(reply) : std::nullopt;
    // No pad has a key for the gap in a mixed number.
    const std::string_view keys = topic.signs ? "0123456789-./" : "0123456789";
    std::string typed;
    for (const char key : reply)
        typed = keys.find(key) == std::string_view::npos ? typed : race::withKey(typed, key);
    return typed == reply ? std::optional(typed) : std::nullopt;
}

inline void checkPad(const Question& question) {
    const std::optional<std::string> given = entered(question, question.answer());
    require(given && question.accepts(*given), "the answer cannot be entered");
    if (question.input() != AnswerInput::Line)
        return;
    const Parts& parts = question.parts();
    for (Fraction place = parts.shown.from; place <= parts.shown.to; place = place + parts.snap) {
        const bool near = (exact(place) - worthOf(parts.answer)).size() < exact(parts.snap);
        require(question.accepts(parts.shown.written(place)) == near, "a place on the line is misjudged");
    }
}

// Returns whether a child could make any of them with the pad.
inline bool checkSlips(const Question& question, const AskedQuestion& asked) {
    bool possible = false;
    for (const auto& [kind, wrong] : question.parts().slips) {
        require(!asked.isAnsweredBy(wrong), "a slip is right");
        require(question.slipIn(wrong) == kind, "a slip is not named");
        const std::optional<std::string> given = entered(question, wrong);
        require(!given || question.slipIn(*given) == kind, "a slip is not named when it is entered");
        possible = possible || given;
    }
    return possible;
}

inline void checkEqualAnswers(const Question& question, const AskedQuestion& asked) {
    if (question.input() != AnswerInput::Keypad)
        return;
    const Exact value = worthOf(question.answer());
    const std::string sign = value < 0 ? "-" : "";
    const std::int64_t top = value.size().top;
    // As it is typed, and in the notation.
    std::vector<std::pair<std::string, std::string>> ways{{value.text(), value.text()}};
    const std::string doubled = sign + std::to_string(2 * top) + '/' + std::to_string(2 * value.bottom);
    ways.emplace_back(doubled, doubled);
    if (const std::string part = Exact(top % value.bottom, value.bottom).text();
        top > value.bottom && !value.isWhole())
        ways.emplace_back(sign + std::to_string(top / value.bottom) + ' ' + part, value.text());
    if (constexpr int scale = 10000; scale % value.bottom == 0) {
        const std::string whole = std::to_string(top / value.bottom);
        const std::string places =
            std::to_string(scale + (top % value.bottom * scale / value.bottom)).substr(1);
        const std::string decimal = sign + whole + '.' + places;
        ways.emplace_back(decimal, decimal);
        ways.emplace_back(sign + (whole == "0" ? "" : whole) + ',' + places, decimal);
    }
    const Prompt prompt = question.parts().prompt;
    const bool formMatters =
        prompt == Prompt::Simplest || prompt == Prompt::AsDecimal || prompt == Prompt::AsFraction;
    for (const auto& [typed, meant] : ways) {
        const bool right = !formMatters || asked.isAnsweredBy(meant);
        require(question.accepts(typed) == right, "an equal answer is misjudged");
        require(right || question.slipIn(typed) == SlipKind::WrongForm, "the wrong form is not named");
    }
}

inline void checkCorrections(const Question& question) {
    const Parts& parts = question.parts();
    std::vector<std::string> replies{"",          "-",          ".",          "1/",         "1/0",
                                     "?",         "( 3",        "<",          "0",          "7",
                                     "-3",        "0.5",        "2/3",        "1 1/2",      "36",
                                     "999999999", "9999999999", "0.00000001", "1/99999999", parts.answer};
    for (const Parts::Pitfall& slip : parts.slips)
        replies.push_back(slip.given);
    for (const std::string& reply : replies) {
        const Correction correction = correctionOf(question, reply);
        require(correction.figure && correction.steps == parts.steps, "a miss is not explained");
        require(correction.tried.empty() || isTrue(correction.tried),
                "what is said of a wrong answer is false");
        require(reply != parts.answer || (correction.tried.empty() && !correction.figure.stray),
                "the right answer is corrected");
        const Attempt attempt = question.attempt(reply, 0);
        require(attempt.ratedAs() == question.item() && (!attempt.right || attempt.slip.empty()),
                "an attempt is misrecorded");
    }
}

} // namespace numberyard::test::reckoning
