#pragma once

#include "learning/reckoning.h"
#include "school/words/question_words.h"

#include <algorithm>
#include <map>

namespace numberyard::test::reckoning {

inline Exact exact(Fraction number) {
    return {number.numerator(), number.denominator()};
}

inline Exact totalIn(const Figure& figure, int row) {
    Exact total;
    for (const Amount& amount : figure.amounts)
        total = total + (amount.row == row ? exact(amount.unit) * amount.count : 0);
    return total;
}

// A question as a child meets it: an English sentence, some notation and a picture. It never looks at the
// answer.
class AskedQuestion {
public:
    explicit AskedQuestion(const Question& question)
        : m_text(question.parts().text), m_shown(question.parts().shown) {
        std::string sentence = promptText(question).toStdString();
        std::erase(sentence, ',');
        m_said = numbersIn(sentence);
        std::erase_if(sentence, [](char letter) { return letter != ' ' && letter < 'A'; });
        const auto found = meanings().find(QByteArray::fromStdString(sentence).simplified().toStdString());
        require(found != meanings().end(), "the prompt is unknown");
        m_meaning = found->second;
    }

    // The numbers in the sentence.
    [[nodiscard]] const std::vector<Exact>& said() const { return m_said; }
    [[nodiscard]] Known known() const { return {.unit = m_said.empty() ? 1 : m_said.front()}; }
    [[nodiscard]] bool isAnsweredBy(const std::string& reply) const { return m_meaning(*this, reply); }

    [[nodiscard]] std::string filled(const std::string& reply) const {
        std::string text = m_text;
        const std::size_t blank = text.find('?');
        return blank == std::string::npos ? text : text.replace(blank, 1, reply);
    }

private:
    using Reply = const std::string&;
    using Meaning = bool (*)(const AskedQuestion&, Reply);

    static bool makesItTrue(const AskedQuestion& asked, Reply reply) {
        const std::string text = asked.filled(reply);
        if (!text.starts_with("a + b = "))
            return isTrue(text, asked.known());
        // The last line gives one unknown, and the first then gives the other.
        const Exact other = numbersIn(text).front() - worthOf(reply);
        return isTrue(text, {worthOf(reply), other}) || isTrue(text, {other, worthOf(reply)});
    }

    static bool isShown(const AskedQuestion& asked, Reply reply) {
        return worthOf(asked.filled(reply)) == totalIn(asked.m_shown, 0);
    }

    static bool isColoured(const AskedQuestion& asked, Reply reply) {
        return asked.m_shown.to == 1 && isShown(asked, reply);
    }

    static bool matchesThePicture(const AskedQuestion& asked, Reply reply) {
        const Amount& second = asked.m_shown.amounts.at(1);
        const Exact all = totalIn(asked.m_shown, 0);
        const bool taken = second.tone == Amount::Tone::TakenAway;
        const std::vector<Exact> numbers = numbersIn(reply);
        return isTrue(reply) && reply.find(taken ? '-' : '+') != std::string::npos &&
               numbers.at(taken ? 0 : 2) == all && numbers.at(1) == second.count;
    }

    static bool isTheDigitsWorth(const AskedQuestion& asked, Reply reply) {
        const std::string& number = asked.m_text;
        const std::string digit = asked.m_said.at(0).text();
        require(number.find(digit) != std::string::npos && number.find(digit) == number.rfind(digit),
                "the digit is not there just once");
        std::string alone = number;
        std::ranges::replace_if(alone, [&](char each) { return each != '.' && each != digit.front(); }, '0');
        return worthOf(alone) == worthOf(reply);
    }

    template <int Way>
    static bool isTheNeighbour(const AskedQuestion& asked, Reply reply) {
        const Exact unit = asked.m_said.at(0);
        const Exact gap = (worthOf(reply) - numbersIn(asked.m_text).at(0)) * Way;
        return makesItTrue(asked, reply) && divides(unit, worthOf(reply)) && 0 < gap && gap < unit;
    }

    static bool isPrime(const AskedQuestion& /*asked*/, Reply reply) {
        const std::int64_t number = worthOf(reply).top;
        int factors = 0;
        for (std::int64_t factor = 1; factor <= number; ++factor)
            factors += number % factor == 0 ? 1 : 0;
        return factors == 2;
    }

    static bool isSimplest(const AskedQuestion& asked, Reply reply) {
        return makesItTrue(asked, reply) && reply == worthOf(reply).text();
    }

    template <bool Stacked>
    static bool isWrittenSo(const AskedQuestion& asked, Reply reply) {
        return makesItTrue(asked, reply) && (reply.find('/') != std::string::npos) == Stacked;
    }

    // For a story, from its whole numbers.
    template <Exact (*Work)(std::int64_t, std::int64_t, std::int64_t)>
    static bool comesTo(const AskedQuestion& asked, Reply reply) {
        return worthOf(reply) ==
               Work(asked.m_said.at(0).top, asked.m_said.at(1).top, asked.m_said.back().top);
    }

    using Whole = std::int64_t;
    static Exact largestFactor(Whole one, Whole other, Whole /*last*/) { return std::gcd(one, other); }
    static Exact smallestMultiple(Whole one, Whole other, Whole /*last*/) { return std::lcm(one, other); }
    static Exact inAll(Whole groups, Whole size, Whole /*last*/) { return groups * size; }
    static Exact shared(Whole all, Whole among, Whole /*last*/) { return {all, among}; }
    static Exact enough(Whole all, Whole size, Whole /*last*/) { return (all + size - 1) / size; }
    static Exact full(Whole all, Whole size, Whole /*last*/) { return all / size; }
    static Exact blueFromOrange(Whole orange, Whole blue, Whole oranges) { return {oranges * blue, orange}; }
    static Exact blueFromAll(Whole orange, Whole blue, Whole all) { return {all * blue, orange + blue}; }

    // By the sentence, without its numbers and marks.
    static const std::map<std::string, Meaning>& meanings() {
        static const std::map<std::string, Meaning> all{
            {"", makesItTrue},
            {"Which number is missing", makesItTrue},
            {"Which sign fits", makesItTrue},
            {"How many more", makesItTrue},
            {"Round to the nearest", makesItTrue},
            {"Round to the nearest whole number", makesItTrue},
            {"How many", isShown},
            {"Which number is shown", isShown},
            {"What fraction is coloured", isColoured},
            {"What percentage is coloured", isColoured},
            {"Which one matches the picture", matchesThePicture},
            {"What is the digit worth", isTheDigitsWorth},
            {"Which multiple of comes just before", isTheNeighbour<-1>},
            {"Which multiple of comes next", isTheNeighbour<1>},
            {"Which is a prime number", isPrime},
            {"Write it in its simplest form", isSimplest},
            {"Write it as a decimal", isWrittenSo<false>},
            {"Write it as a fraction", isWrittenSo<true>},
            {"What is the largest factor of both and", comesTo<largestFactor>},
            {"What is the smallest multiple of both and", comesTo<smallestMultiple>},
            {"boxes hold apples each How many apples are there", comesTo<inAll>},
            {"stickers are shared equally by children How many does each get", comesTo<shared>},
            {"children get into teams of How many teams are there", comesTo<shared>},
            {"people want a ride A carriage holds How many carriages are needed", comesTo<enough>},
            {"eggs go into boxes of How many boxes are full", comesTo<full>},
            {"For every orange beads there are blue There are orange How many are blue",
             comesTo<blueFromOrange>},
            {"For every orange beads there are blue There are in all How many are blue",
             comesTo<blueFromAll>},
            {"Put it on the line",
             [](const AskedQuestion& asked, Reply reply) { return worthOf(reply) == worthOf(asked.m_text); }},
            {"Which number is at the arrow",
             [](const AskedQuestion& asked, Reply reply) {
                 return worthOf(asked.filled(reply)) == exact(asked.m_shown.pins.at(0));
             }},
            {"Odd or even",
             [](const AskedQuestion& asked, Reply reply) {
                 return reply == (divides(2, worthOf(asked.m_text)) ? "even" : "odd");
             }},
            {"Which is a multiple of",
             [](const AskedQuestion& asked, Reply reply) {
                 return divides(asked.m_said.at(0), worthOf(reply));
             }},
            {"Which is a factor of", [](const AskedQuestion& asked,
                                        Reply reply) { return divides(worthOf(reply), asked.m_said.at(0)); }},
        };
        return all;
    }

    std::string m_text;
    Figure m_shown;
    std::vector<Exact> m_said;
    Meaning m_meaning = nullptr;
};

} // namespace numberyard::test::reckoning
