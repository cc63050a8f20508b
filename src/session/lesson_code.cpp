#include "session/lesson_code.h"

#include "session/typed_code.h"

namespace numberyard {
namespace {

constexpr int base = 32;
constexpr int digitBits = 5;
constexpr int checkDigits = 2;
constexpr int groupLength = 4;

// Most digits are 0, and a run of them is easily miscounted.
int shiftAt(qsizetype index) {
    return static_cast<int>((10 + (index * 13)) % base);
}

// Modulo a prime, so that one wrong character is always caught.
QList<int> checkOf(const QList<int>& digits) {
    constexpr int prime = 1021;
    int sum = 1;
    for (const int digit : digits)
        sum = ((sum * base) + digit) % prime;
    sum = sum * base * base % prime;
    return {sum / base, sum % base};
}

// A set has room for 15 however many there are now, so that adding one moves nothing.
int digitsFor(const LessonSetting& setting) {
    if (setting.made)
        return 5;
    return setting.several ? 3 : 1;
}

int numberOf(const LessonSetting& setting, const QStringList& values) {
    if (setting.made)
        return values.value(0).toInt();
    int mask = 0;
    for (int index = 0; index < setting.choices.size(); ++index) {
        if (values.contains(setting.choices[index].value) && !setting.several)
            return index;
        mask |= values.contains(setting.choices[index].value) ? 1 << index : 0;
    }
    return setting.several ? std::max(1, mask) : 0;
}

// Empty if the number names a choice that there is not.
QStringList valuesOf(const LessonSetting& setting, int number) {
    if (setting.made)
        return {QString::number(number)};
    if (!setting.several)
        return number < setting.choices.size() ? QStringList{setting.choices[number].value} : QStringList();
    QStringList values;
    for (const Choice& choice : setting.choices) {
        if (number % 2 == 1)
            values << choice.value;
        number /= 2;
    }
    return number == 0 ? values : QStringList();
}

std::variant<Lesson, CodeFault> lessonIn(QList<int> digits, std::span<const GameDescriptor> games) {
    const auto place = static_cast<std::size_t>(digits.takeFirst());
    if (place >= games.size())
        return CodeFault::FromALaterVersion;
    Lesson lesson{games[place].id};
    // An older code ends before the settings that have been added since.
    for (const LessonSetting& setting : games[place].lessonSettings()) {
        if (!setting.applies(lesson.choices))
            continue;
        if (digits.size() < digitsFor(setting))
            break;
        int number = 0;
        for (int digit = 0; digit < digitsFor(setting); ++digit)
            number = (number * base) + digits.takeFirst();
        lesson.choices[setting.key] = valuesOf(setting, number);
        if (lesson.choices[setting.key].isEmpty())
            return CodeFault::FromALaterVersion;
    }
    if (!digits.isEmpty())
        return CodeFault::FromALaterVersion;
    return lesson;
}

} // namespace

QString codeOf(const Lesson& lesson, std::span<const GameDescriptor> games) {
    const auto game = std::ranges::find(games, lesson.game, &GameDescriptor::id);
    QList<int> digits{static_cast<int>(game - games.begin())};
    for (const LessonSetting& setting : game->lessonSettings()) {
        if (!setting.applies(lesson.choices) || (setting.made && lesson.choices[setting.key].isEmpty()))
            continue;
        const int number = numberOf(setting, lesson.choices[setting.key]);
        for (int digit = digitsFor(setting) - 1; digit >= 0; --digit)
            digits << (number >> (digitBits * digit)) % base;
    }
    digits += checkOf(digits);
    QString code;
    for (qsizetype index = 0; index < digits.size(); ++index) {
        if (index > 0 && index % groupLength == 0 && index + 1 < digits.size())
            code += u'-';
        code += QLatin1Char(codeAlphabet[(digits[index] + shiftAt(index)) % base]);
    }
    return code;
}

std::optional<Lesson> asHeldHere(Lesson lesson, const GameDescriptor& game, SubjectRecords& school,
                                 const SchoolClass& schoolClass) {
    for (const LessonSetting& setting : game.lessonSettings()) {
        const QString named = lesson.choices.value(setting.key).value(0);
        if (!setting.made || named.isEmpty())
            continue;
        const QList<Choice> held = setting.made(school, schoolClass);
        auto found = std::ranges::find(held, named, &Choice::value);
        if (found == held.end())
            found =
                std::ranges::find_if(held, [&](const Choice& each) { return isSameMade(each.value, named); });
        if (found == held.end())
            return std::nullopt;
        lesson.choices[setting.key] = QStringList{found->value};
    }
    return lesson;
}

std::variant<Lesson, CodeFault> lessonOf(const QString& code, std::span<const GameDescriptor> games) {
    const auto symbols = symbolsIn(plainCode(code).toStdString());
    if (!symbols)
        return CodeFault::ForeignCharacter;
    if (symbols->empty())
        return CodeFault::Empty;
    QList<int> digits;
    for (const unsigned symbol : *symbols)
        digits << (static_cast<int>(symbol) + base - shiftAt(digits.size())) % base;
    if (digits.size() <= checkDigits)
        return CodeFault::Mistyped;
    const QList<int> body = digits.first(digits.size() - checkDigits);
    if (checkOf(body) != digits.last(checkDigits))
        return CodeFault::Mistyped;
    return lessonIn(body, games);
}

} // namespace numberyard
