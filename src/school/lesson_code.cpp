#include "school/lesson_code.h"

#include "base/typed_code.h"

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

using Digits = QList<int>;

// Version 1 is short, and begins with the game's number. Any later one begins with a mark above those.
enum class Version : std::uint8_t { One, Two };
constexpr int markOfVersionTwo = 30;
constexpr int madeDigits = 5;
// In version 1, several choices are the bits of three digits.
constexpr int setDigits = 3;
// In version 2, each choice is two digits: its number, and this bit if another follows.
constexpr int numberDigits = 2;
constexpr int moreFollow = 512;

Digits digitsOf(int number, int count) {
    Digits digits;
    for (int digit = count - 1; digit >= 0; --digit)
        digits << (number >> (digitBits * digit)) % base;
    return digits;
}

std::optional<int> take(Digits& digits, int count) {
    if (digits.size() < count)
        return std::nullopt;
    int number = 0;
    for (int digit = 0; digit < count; ++digit)
        number = (number * base) + digits.takeFirst();
    return number;
}

int numberAt(const LessonSetting& setting, qsizetype place) {
    return setting.choices[place].number < 0 ? static_cast<int>(place) : setting.choices[place].number;
}

// Never empty.
QList<int> numbersOf(const LessonSetting& setting, const QStringList& values) {
    QList<int> numbers;
    for (qsizetype place = 0; place < setting.choices.size(); ++place) {
        if (values.contains(setting.choices[place].value) && (setting.several || numbers.isEmpty()))
            numbers << numberAt(setting, place);
    }
    return numbers.isEmpty() ? QList{numberAt(setting, 0)} : numbers;
}

// Empty if a number names a choice that there is not.
QStringList valuesOf(const LessonSetting& setting, const QList<int>& numbers) {
    QStringList values;
    for (qsizetype place = 0; place < setting.choices.size(); ++place) {
        if (numbers.contains(numberAt(setting, place)))
            values << setting.choices[place].value;
    }
    return values.size() == numbers.size() && (setting.several || values.size() == 1) ? values
                                                                                      : QStringList();
}

// Nothing if version 1 has no room for one of them.
std::optional<Digits> writtenShort(const LessonSetting& setting, const QList<int>& numbers) {
    int bits = 0;
    for (const int number : numbers) {
        const qsizetype place = setting.shortList.isEmpty() ? number : setting.shortList.indexOf(number);
        if (place < 0 || place >= (setting.several ? setDigits * digitBits : base))
            return std::nullopt;
        bits |= setting.several ? 1 << place : static_cast<int>(place);
    }
    return digitsOf(bits, setting.several ? setDigits : 1);
}

QList<int> readShort(const LessonSetting& setting, Digits& digits) {
    const int bits = take(digits, setting.several ? setDigits : 1).value_or(-1);
    QList<int> numbers;
    for (int place = 0; bits >= 0 && place < base; ++place) {
        if (setting.several ? (bits >> place) % 2 == 1 : bits == place)
            numbers << (setting.shortList.isEmpty() ? place : setting.shortList.value(place, -1));
    }
    return numbers;
}

Digits writtenLong(const QList<int>& numbers) {
    Digits digits;
    for (qsizetype left = numbers.size(); const int number : numbers)
        digits += digitsOf(number + (--left > 0 ? moreFollow : 0), numberDigits);
    return digits;
}

QList<int> readLong(Digits& digits) {
    QList<int> numbers;
    while (const std::optional<int> entry = take(digits, numberDigits)) {
        numbers << *entry % moreFollow;
        if (*entry < moreFollow)
            return numbers;
    }
    return {};
}

std::optional<Digits> written(const Lesson& lesson, const LessonForm& form, Version version) {
    Digits digits = version == Version::One ? Digits{form.number} : Digits{markOfVersionTwo, form.number};
    for (const LessonSetting& setting : form.settings()) {
        const QStringList values = lesson.choices[setting.key];
        if (!setting.isInCode(lesson.choices) || ((setting.made || setting.optional) && values.isEmpty()))
            continue;
        if (setting.made)
            digits += digitsOf(values.first().toInt(), madeDigits);
        else if (version == Version::Two)
            digits += writtenLong(numbersOf(setting, values));
        else if (const std::optional<Digits> brief = writtenShort(setting, numbersOf(setting, values)))
            digits += *brief;
        else
            return std::nullopt;
    }
    return digits;
}

QStringList readValues(const LessonSetting& setting, Digits& digits, Version version) {
    if (!setting.made)
        return valuesOf(setting, version == Version::One ? readShort(setting, digits) : readLong(digits));
    const std::optional<int> number = take(digits, madeDigits);
    return number ? QStringList{QString::number(*number)} : QStringList();
}

std::variant<Lesson, CodeFault> lessonIn(Digits digits, std::span<const LessonForm> forms) {
    const Version version = digits.first() == markOfVersionTwo ? Version::Two : Version::One;
    if (version == Version::Two)
        digits.removeFirst();
    const auto form = std::ranges::find(forms, take(digits, 1).value_or(-1), &LessonForm::number);
    if (form == forms.end())
        return CodeFault::FromALaterVersion;
    Lesson lesson{form->game};
    for (const LessonSetting& setting : form->settings()) {
        // An older code ends before the settings that have been added since.
        if (digits.isEmpty() || !setting.isInCode(lesson.choices))
            continue;
        lesson.choices[setting.key] = readValues(setting, digits, version);
        if (lesson.choices[setting.key].isEmpty())
            return CodeFault::FromALaterVersion;
    }
    if (!digits.isEmpty())
        return CodeFault::FromALaterVersion;
    return lesson;
}

} // namespace

QString codeOf(const Lesson& lesson, const LessonForm& form) {
    Digits digits = written(lesson, form, Version::One).value_or(Digits());
    if (digits.isEmpty())
        digits = written(lesson, form, Version::Two).value_or(Digits());
    digits += checkOf(digits);
    QString code;
    for (qsizetype index = 0; index < digits.size(); ++index) {
        if (index > 0 && index % groupLength == 0 && index + 1 < digits.size())
            code += u'-';
        code += QLatin1Char(codeAlphabet[(digits[index] + shiftAt(index)) % base]);
    }
    return code;
}

std::variant<Lesson, CodeFault> lessonOf(const QString& code, std::span<const LessonForm> forms) {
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
    return lessonIn(body, forms);
}

} // namespace numberyard
