#include "school/words/question_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <span>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

struct Maths {
    Q_DECLARE_TR_FUNCTIONS(Maths)
};

// In the order of Prompt, from its second.
constexpr auto prompts = std::to_array<const char*>({
    QT_TRANSLATE_NOOP("Maths", "How many?"),
    QT_TRANSLATE_NOOP("Maths", "Which number is shown?"),
    QT_TRANSLATE_NOOP("Maths", "Which number is missing?"),
    QT_TRANSLATE_NOOP("Maths", "Which sign fits?"),
    QT_TRANSLATE_NOOP("Maths", "Put it on the line."),
    QT_TRANSLATE_NOOP("Maths", "Which number is at the arrow?"),
    QT_TRANSLATE_NOOP("Maths", "Odd or even?"),
    QT_TRANSLATE_NOOP("Maths", "Which one matches the picture?"),
    QT_TRANSLATE_NOOP("Maths", "How many more?"),
    QT_TRANSLATE_NOOP("Maths", "What is the digit %1 worth?"),
    QT_TRANSLATE_NOOP("Maths", "Round to the nearest %1."),
    QT_TRANSLATE_NOOP("Maths", "Round to the nearest whole number."),
    QT_TRANSLATE_NOOP("Maths", "Which multiple of %1 comes just before?"),
    QT_TRANSLATE_NOOP("Maths", "Which multiple of %1 comes next?"),
    QT_TRANSLATE_NOOP("Maths", "Which is a multiple of %1?"),
    QT_TRANSLATE_NOOP("Maths", "Which is a factor of %1?"),
    QT_TRANSLATE_NOOP("Maths", "Which is a prime number?"),
    QT_TRANSLATE_NOOP("Maths", "What is the largest factor of both %1 and %2?"),
    QT_TRANSLATE_NOOP("Maths", "What is the smallest multiple of both %1 and %2?"),
    QT_TRANSLATE_NOOP("Maths", "%1 boxes hold %2 apples each. How many apples are there?"),
    QT_TRANSLATE_NOOP("Maths", "%1 stickers are shared equally by %2 children. How many does each get?"),
    QT_TRANSLATE_NOOP("Maths", "%1 children get into teams of %2. How many teams are there?"),
    QT_TRANSLATE_NOOP("Maths", "%1 people want a ride. A carriage holds %2. How many carriages are needed?"),
    QT_TRANSLATE_NOOP("Maths", "%1 eggs go into boxes of %2. How many boxes are full?"),
    QT_TRANSLATE_NOOP("Maths", "What fraction is coloured?"),
    QT_TRANSLATE_NOOP("Maths", "What percentage is coloured?"),
    QT_TRANSLATE_NOOP("Maths", "Write it in its simplest form."),
    QT_TRANSLATE_NOOP("Maths", "Write it as a decimal."),
    QT_TRANSLATE_NOOP("Maths", "Write it as a fraction."),
    QT_TRANSLATE_NOOP("Maths",
                      "For every %1 orange beads there are %2 blue. There are %3 orange. How many are blue?"),
    QT_TRANSLATE_NOOP("Maths",
                      "For every %1 orange beads there are %2 blue. There are %3 in all. How many are blue?"),
});
static_assert(prompts.size() == static_cast<std::size_t>(Prompt::RatioStory));

// In the order of Tip.
constexpr auto tips = std::to_array<const char*>({
    QT_TRANSLATE_NOOP("Maths", "Look for small groups."),
    QT_TRANSLATE_NOOP("Maths", "A full row is five."),
    QT_TRANSLATE_NOOP("Maths", "It is the number next door."),
    QT_TRANSLATE_NOOP("Maths", "A full frame is ten."),
    QT_TRANSLATE_NOOP("Maths", "The further along, the larger."),
    QT_TRANSLATE_NOOP("Maths", "Every jump is the same."),
    QT_TRANSLATE_NOOP("Maths", "Count the jumps, not the marks."),
    QT_TRANSLATE_NOOP("Maths", "Make pairs. Is one left over?"),
    QT_TRANSLATE_NOOP("Maths", "Count the boxes that were empty."),
    QT_TRANSLATE_NOOP("Maths", "Start with the larger number, and count on."),
    QT_TRANSLATE_NOOP("Maths", "Cross them out, and see what is left."),
    QT_TRANSLATE_NOOP("Maths", "Fill the ten first."),
    QT_TRANSLATE_NOOP("Maths", "Go back to the ten first."),
    QT_TRANSLATE_NOOP("Maths", "Find the gap between them."),
    QT_TRANSLATE_NOOP("Maths", "Jump the tens, and then the ones."),
    QT_TRANSLATE_NOOP("Maths", "Jump to the next ten first."),
    QT_TRANSLATE_NOOP("Maths", "Use a fact that you know."),
    QT_TRANSLATE_NOOP("Maths", "Line up the places. Ten in one place make one in the next."),
    QT_TRANSLATE_NOOP("Maths", "Line up the places. If there are too few, exchange one from the next."),
    QT_TRANSLATE_NOOP("Maths", "The parts make the whole."),
    QT_TRANSLATE_NOOP("Maths", "Count in equal groups."),
    QT_TRANSLATE_NOOP("Maths", "It is the same number twice."),
    QT_TRANSLATE_NOOP("Maths", "Share it out equally."),
    QT_TRANSLATE_NOOP("Maths", "Split it into groups that you know."),
    QT_TRANSLATE_NOOP("Maths", "Five groups are half of ten groups."),
    QT_TRANSLATE_NOOP("Maths", "Take ten groups, and then one group away."),
    QT_TRANSLATE_NOOP("Maths", "Count how many groups fit."),
    QT_TRANSLATE_NOOP("Maths", "Make full groups, and see what is left over."),
    QT_TRANSLATE_NOOP("Maths", "A digit's place gives its value."),
    QT_TRANSLATE_NOOP("Maths", "Compare the largest place first."),
    QT_TRANSLATE_NOOP("Maths", "Ten of these make one of the next."),
    QT_TRANSLATE_NOOP("Maths", "Work out what one step is worth."),
    QT_TRANSLATE_NOOP("Maths", "Go to the nearer end. Halfway goes up."),
    QT_TRANSLATE_NOOP("Maths", "Every digit moves one place for each zero."),
    QT_TRANSLATE_NOOP("Maths", "The same three numbers make four facts."),
    QT_TRANSLATE_NOOP("Maths", "Multiply each place, and add them up."),
    QT_TRANSLATE_NOOP("Maths", "A factor makes equal groups, with none left over."),
    QT_TRANSLATE_NOOP("Maths", "A multiple is made of full groups, with none left over."),
    QT_TRANSLATE_NOOP("Maths", "A prime number has no factors but 1 and itself."),
    QT_TRANSLATE_NOOP("Maths", "Take the largest chunks first."),
    QT_TRANSLATE_NOOP("Maths", "Count the equal parts in the whole."),
    QT_TRANSLATE_NOOP("Maths", "Find one part first."),
    QT_TRANSLATE_NOOP("Maths", "The parts stay the same size. Count them."),
    QT_TRANSLATE_NOOP("Maths", "See how many parts make a whole."),
    QT_TRANSLATE_NOOP("Maths", "It is the same amount, in parts of another size."),
    QT_TRANSLATE_NOOP("Maths", "Make the parts the same size first."),
    QT_TRANSLATE_NOOP("Maths", "The more parts in a whole, the smaller each is."),
    QT_TRANSLATE_NOOP("Maths", "Compare each with a half, or with one whole."),
    QT_TRANSLATE_NOOP("Maths", "Cut each part into smaller parts."),
    QT_TRANSLATE_NOOP("Maths", "Start from one of the larger unit."),
    QT_TRANSLATE_NOOP("Maths", "Per cent means out of a hundred."),
    QT_TRANSLATE_NOOP("Maths", "Multiply or divide both by the same."),
    QT_TRANSLATE_NOOP("Maths", "What one gains, the other loses."),
    QT_TRANSLATE_NOOP("Maths",
                      "Brackets first, then powers, then multiply or divide, then add or take away."),
    QT_TRANSLATE_NOOP("Maths", "Count from zero, or by way of it."),
    QT_TRANSLATE_NOOP("Maths", "Undo the last step first."),
});
static_assert(tips.size() == static_cast<std::size_t>(Tip::Undo) + 1);

QString decimalMark() {
    //: The decimal mark, as schools write it.
    return Maths::tr(".", "decimal mark");
}

QString ofPhrase() {
    //: The word that schools use, and not a times sign. Put %2 first if the whole is said first: "%2 的 %1".
    return Maths::tr("%1 of %2", "as in: 3/4 of 20, or 10% of 80");
}

QString ofWord() {
    static const QRegularExpression rest(uR"(%[12]|\p{Cf})"_s);
    return ofPhrase().remove(rest).trimmed();
}

bool isOf(std::span<const Token> tokens, std::size_t index) {
    return index > 0 && index + 1 < tokens.size() && tokens[index].text == "of";
}

std::vector<Token> turnedAboutOf(std::vector<Token> tokens) {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (isOf(tokens, index))
            std::swap(tokens[index - 1], tokens[index + 1]);
    }
    return tokens;
}

std::vector<Token> inSpeakingOrder(std::vector<Token> tokens) {
    if (std::ranges::count(tokens, "of", &Token::text) == 0)
        return tokens;
    const QString phrase = ofPhrase();
    return phrase.indexOf("%2"_L1) < phrase.indexOf("%1"_L1) ? turnedAboutOf(std::move(tokens)) : tokens;
}

QString wordText(const std::string& word) {
    if (word == "of")
        return ofWord();
    if (word == "r")
        return Maths::tr("r", "short for remainder, as in: 17 ÷ 5 = 3 r 2");
    if (word == "odd" || word == "even")
        return word == "odd" ? Maths::tr("odd", "a number") : Maths::tr("even", "a number");
    // A lone small l looks like a 1.
    if (word == "l")
        return u"L"_s;
    // The rest are a ratio's colon, letters, and the symbols of units.
    return word == "to" ? u":"_s : QString::fromStdString(word);
}

QString numberText(const Token& token, Signs signs) {
    QString text = digitsText(token.text, signs);
    if (token.stacked)
        text =
            (text + u' ' + digitsText(token.top, signs) + u'/' + digitsText(token.bottom, signs)).trimmed();
    text += token.power.empty() ? ""_L1 : "\xb2"_L1;
    return token.percent ? withPercentSign(text) : text;
}

QString spokenToken(const Token& token) {
    const auto said = [](const std::string& digits) {
        return digits == "?" ? Maths::tr("what")
                             : digitsText(digits, Signs::Fixed).replace(u'.', decimalMark());
    };
    if (token.kind == Token::Kind::Number) {
        QString text = said(token.text);
        if (token.stacked) {
            const QString part =
                Maths::tr("%1 over %2", "a fraction, aloud").arg(said(token.top), said(token.bottom));
            text = text.isEmpty() ? part : Maths::tr("%1 and %2", "a mixed number, aloud").arg(text, part);
        }
        text = token.power.empty() ? text : Maths::tr("%1 squared").arg(text);
        return token.percent ? Maths::tr("%1 per cent").arg(text) : text;
    }
    if (token.is("<") || token.is(">"))
        return token.is("<") ? Maths::tr("is less than") : Maths::tr("is greater than");
    if (token.is("~"))
        return Maths::tr("is about");
    if (token.text == "r" || token.text == "to")
        return token.text == "r" ? Maths::tr("remainder") : Maths::tr("to", "a ratio, aloud: 2 to 3");
    return symbolText(token, Signs::Fixed);
}

} // namespace

QString withPercentSign(const QString& number) {
    //: Turkish has the sign first.
    return Maths::tr("%1%", "in a sum").arg(number);
}

QString symbolText(const Token& token, Signs signs) {
    const bool fixed = signs == Signs::Fixed;
    if (token.kind == Token::Kind::Word)
        return wordText(token.text);
    switch (token.text.front()) {
    case '-': return u"−"_s;
    case '*': return fixed ? u"×"_s : Maths::tr("×", "the times sign, as primary schools write it");
    case ':': return fixed ? u"÷"_s : Maths::tr("÷", "the division sign, as primary schools write it");
    case '~': return u"≈"_s;
    case ',': return fixed || decimalMark() == u'.' ? u","_s : u";"_s;
    default: return QString::fromStdString(token.text);
    }
}

std::vector<Token> inDrawingOrder(std::vector<Token> tokens) {
    const bool fromTheRight = std::ranges::count(tokens, "of", &Token::text) > 0 && ofWord().isRightToLeft();
    return inSpeakingOrder(fromTheRight ? turnedAboutOf(std::move(tokens)) : std::move(tokens));
}

QString digitsText(const std::string& digits, Signs signs) {
    constexpr qsizetype fewestGrouped = 5;
    QString text = QString::fromStdString(digits).replace(u'-', u'−');
    if (signs == Signs::Fixed)
        return text;
    const qsizetype first = text.startsWith(u'−') ? 1 : 0;
    const qsizetype point = text.contains(u'.') ? text.indexOf(u'.') : text.size();
    text.replace(u'.', decimalMark());
    for (qsizetype place = point - 3; place > first && point - first >= fewestGrouped; place -= 3)
        text.insert(place, decimalMark() == u'.' ? u',' : u'\u202f');
    return text;
}

QString notationText(std::string_view notation, Signs signs) {
    QString text;
    const std::vector<Token> tokens = inSpeakingOrder(tokensOf(notation));
    // A phrase that is read from the right is isolated, or it would take the rest of the sum along.
    const auto isIsolated = [&](std::size_t index) {
        return signs == Signs::OfTheLanguage && isOf(tokens, index) && ofWord().isRightToLeft();
    };
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const bool close =
            text.isEmpty() || text.endsWith(u'(') || token.is(")") || token.is(",") || token.is(";");
        text += close ? ""_L1 : " "_L1;
        if (isIsolated(index + 1))
            text += QChar(0x2067);
        text += token.kind == Token::Kind::Number ? numberText(token, signs) : symbolText(token, signs);
        if (index > 0 && isIsolated(index - 1))
            text += QChar(0x2069);
    }
    return text;
}

QString spokenNotation(std::string_view notation) {
    QStringList words;
    for (const Token& token : inSpeakingOrder(tokensOf(notation)))
        words << spokenToken(token);
    return words.join(u' ');
}

QString promptText(const Question& question) {
    const Parts& parts = question.parts();
    if (parts.prompt == Prompt::None)
        return {};
    QString text = Maths::tr(prompts.at(static_cast<std::size_t>(parts.prompt) - 1));
    for (const Term& argument : parts.arguments)
        text = text.arg(digitsText(argument));
    return text;
}

bool isStory(const Question& question) {
    return question.parts().text == "?" && !question.parts().shown;
}

QString tipText(Tip tip) {
    return Maths::tr(tips.at(static_cast<std::size_t>(tip)));
}

QString askedText(const Question& question, Signs signs) {
    const Term& text = question.parts().text;
    return (promptText(question) + u' ' + (text == "?" ? QString() : notationText(text, signs))).trimmed();
}

bool isASum(const Question& question) {
    const Term& text = question.parts().text;
    const Term lastLine = text.substr(text.rfind(';') + 1);
    return lastLine.find('?') != std::string::npos && tokensOf(lastLine).size() > 1;
}

QString solvedText(const Question& question) {
    const Parts& parts = question.parts();
    return notationText(isASum(question) || parts.steps.empty()
                            ? withBlankFilled(parts.text.substr(parts.text.rfind(';') + 1), parts.answer)
                            : parts.steps.back());
}

bool isEquation(const std::string& item) {
    return item.find_first_not_of("0123456789.+-*/()=?") == std::string::npos;
}

QString itemText(const std::string& item) {
    if (!isEquation(item)) {
        const bool named = item.ends_with(')') && item.find('(') < item.find(' ');
        const std::size_t first = named ? item.find('(') + 1 : 0;
        return notationText(QString::fromStdString(item.substr(first, item.size() - first - (named ? 1 : 0)))
                                .replace("; "_L1, " ; "_L1)
                                .toStdString());
    }
    static const QRegularExpression mixedNumber(uR"(\(([\d?]+)\+\(([\d?]+)/([\d?]+)\)\))"_s);
    static const QRegularExpression fraction(uR"(\(([\d?]+)/([\d?]+)\))"_s);
    static const QRegularExpression negative(uR"(\(-(\d+)\))"_s);
    // The strokes and minuses that belong to numbers are hidden while the signs are parted.
    QString text =
        QString::fromStdString(item).replace(mixedNumber, uR"(\1_\2|\3)"_s).replace(fraction, uR"(\1|\2)"_s);
    text.replace(negative, uR"(n\1)"_s).replace(u'/', u':');
    for (const QChar each : QStringView(u"-+*:=()"))
        text.replace(each, u' ' + QString(each) + u' ');
    return notationText(text.replace(u'|', u'/').replace(u'n', u'-').toStdString());
}

QString spokenQuestion(const Question& question) {
    const Term& text = question.parts().text;
    const std::vector<Token> tokens = tokensOf(text);
    if (tokens.size() == 5 && tokens[3].is("=") && question.parts().prompt == Prompt::None) {
        const auto said = [&tokens](const QString& form, std::size_t second) {
            return form.arg(spokenToken(tokens[0]), spokenToken(tokens[second]));
        };
        if (tokens[2].text == "?" && tokens[1].is("+"))
            return said(Maths::tr("%1 plus what makes %2?"), 4);
        if (text.ends_with("= ?") && tokens[1].kind == Token::Kind::Sign)
            return Maths::tr("What is %1?", "a sum, aloud")
                .arg(spokenNotation(text.substr(0, text.size() - 4)));
    }
    const QString asked =
        question.input() == AnswerInput::Choice && tokens.size() == 3 && tokens[1].text == "?"
            ? spokenToken(tokens[0]) + u", "_s + spokenToken(tokens[2])
            : spokenNotation(text);
    return (promptText(question) + u' ' + (text == "?" ? QString() : asked)).trimmed();
}

} // namespace numberyard
