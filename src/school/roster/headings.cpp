#include "school/roster/headings.h"

#include "school/roster/cells.h"
#include "school/roster/people.h"
#include "school/roster/sample.h"
#include "school/roster/vocabulary.h"

#include <QRegularExpression>

#include <algorithm>
#include <tuple>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// "Pupil's first name" is "first name". A parent's or a teacher's stays unknown.
Heading lookUp(QString key) {
    static const QRegularExpression ofThePupil(
        u"^(?:student|pupil|child|learner|participant|schue?ler(?:in(?:nen)?)?|学生|學生|"
        u"ogrenci(?:nin)?|cocugun|(?:児童生徒|児童|生徒|園児)の?|"
        u"(?:विद्यार्थी|विद्यार्थियों|छात्रछात्रा|छात्रों|छात्रा?|बच्चे|बच्चों)(?:का|की|के)?)|"
        u"(?:(?:of(?:the)?)?(?:student|pupil|child)|(?:del?|dela)?(?:alumn[oa]a?|estudiante)|"
        u"(?:d[oae]a?|d[oa]s)?(?:alun[oa][sa]?|estudantes?|educando|crianca)|ucznia(?:uczennicy)?|uczniow|"
        u"dziecka|учня(?:учениці)?|учнів|здобувачаосвіти|дитини|"
        u"(?:del|des)?(?:eleves?|enfant)|des(?:schulers|kindes)|(?:الطالب|التلميذ)ة?|الطلاب)$"_s);
    // Ukrainian's own apostrophe counts as a letter, so a key still has it.
    key.remove(u'\u02bc');
    if (vocabulary().contains(key))
        return vocabulary().value(key);
    const QString rest = QString(key).remove(ofThePupil);
    const bool possessive = rest != key && rest.startsWith(u's') && !vocabulary().contains(rest);
    return vocabulary().value(possessive ? rest.mid(1) : rest, Heading::Unknown);
}

// A heading that has more words than the vocabulary's: "Libellé classe", or "student_last_names_first_names".
Heading lookUpByWords(QString cell) {
    static const QRegularExpression hump(uR"((?<=\p{Ll})(?=\p{Lu}))"_s);
    static const QSet<QString> idle = keysOf(
        u"the|of|s|de|du|del|la|l|student|pupil|child|learner|élève|alumno|alumna|Schüler|Schueler|"
        u"premier|official|passport|unique|current|actual|actuelle|aktuelle|label|libellé|Bezeichnung");
    static const QSet<QString> naming = keysOf(u"name|nom|nombre|title");
    QStringList words = wordsOf(cell.replace(hump, u" "_s));
    words.removeIf([](const QString& word) { return idle.contains(word); });
    const Heading heading = lookUp(words.replaceInStrings(u"names"_s, u"name"_s).join(QString()));
    if (heading != Heading::Unknown || words.size() != 2)
        return heading;
    // "Nom de la classe"
    words.removeIf([](const QString& word) { return naming.contains(word); });
    const Heading named = lookUp(words.join(QString()));
    return named == Heading::Class || named == Heading::Group ? named : Heading::Unknown;
}

// In two languages: "姓名 / Name", or "学号 Student No."
Heading lookUpInHalves(const QString& cell) {
    static const QRegularExpression scripts(
        uR"((?<=[\p{Han}\p{Arabic}\p{Devanagari}])[\s(]*(?=\p{Latin})|)"
        uR"((?<=[\p{Latin}.])[\s(]*(?=[\p{Han}\p{Arabic}\p{Devanagari}]))"_s);
    const QStringList halves = cell.contains(u'/') ? cell.split(u'/') : cell.split(scripts);
    if (halves.size() != 2)
        return Heading::Unknown;
    const Heading left = lookUp(keyOf(halves[0]));
    const Heading right = lookUp(keyOf(halves[1]));
    if (cell.contains(u'/'))
        return namesPupil(left) == namesPupil(right) ? left : Heading::Unknown;
    return left == Heading::Unknown ? right : left;
}

// Whether a row whose one known word is also a surname is a child like those round it: "Child, Amy".
bool isAmongNames(const Table& table, int row, qsizetype column) {
    static const QSet<QString> surnames =
        keysOf(u"child|learner|enfant|Schüler|Schueler|nome|nomes|aluno|imię|isim|soyad");
    const auto isNames = [&](const QStringList& cells) {
        return cells.size() == table[row].size() && !isTitle(cells.value(column)) &&
               looksLikeName(cellAt(cells, column)) &&
               (cells.size() == 1 || looksLikeName(cellAt(cells, column == 0)));
    };
    if (!surnames.contains(keyOf(table[row][column])) || !isNames(table[row]))
        return false;
    return row > 0 ? isNames(table[row - 1]) : table[row].size() > 1 && mostly(table.mid(1, 20), isNames);
}

// Hindi's "वर्ग" heads either a class's sections or castes, which must never be stored.
bool holdsSections(const Table& table, int row, qsizetype column) {
    static const QRegularExpression section(uR"(^(?:[A-Ha-h]|[अबसदकखगघए]|बी|सी|डी)?$)"_s);
    const auto isSection = [&](const QStringList& cells) { return cellAt(cells, column).contains(section); };
    return keyOf(table[row][column]) == u"वर्ग" && std::ranges::all_of(table.mid(row + 1), isSection);
}

Header headerAt(const Table& table, int row) {
    Header header{row};
    for (const QString& cell : table[row])
        header.headings << headingOf(cell);
    readTogether(table[row], header);
    header.known = static_cast<int>(header.headings.size() - header.headings.count(Heading::Unknown));
    // Beside "Child's first name", a plain "First name" is somebody else's.
    for (qsizetype column = 0; column < header.headings.size(); ++column) {
        if (holdsSections(table, row, column))
            header.headings[column] = Heading::Class;
        const Heading kind = header.headings[column];
        if (namesPupil(kind) && header.first(kind) < column && isAboutPupil(table[row][column]) &&
            !isAboutPupil(table[row][header.first(kind)]))
            header.headings[header.first(kind)] = Heading::Other;
    }
    return header;
}

// A row of a list with no header can hold known words too: a role, a "No", a child called Given.
bool isCredible(const Table& table, const Header& header) {
    constexpr int lastRowForOneWord = 12;
    static const QSet<QString> alsoValues = keysOf(u"given|first|last|family|n|no");
    const QStringList& cells = table[header.row];
    const auto telling = [](const QString& cell) {
        return headingOf(cell) != Heading::Unknown && !alsoValues.contains(keyOf(cell));
    };
    const qsizetype column = std::ranges::find_if(header.headings, namesPupil) - header.headings.begin();
    if (column == header.headings.size()) {
        const auto isLabel = [](const QString& cell) { return cell.endsWith(u':'); };
        return header.known > 1 && std::ranges::count_if(cells, telling) > 1 &&
               std::ranges::none_of(cells, isLabel);
    }
    if (header.known > 1)
        return true;
    const auto same = [&](const QStringList& row) { return row.value(column) == cells[column]; };
    return header.row <= lastRowForOneWord && telling(cells[column]) &&
           !isAmongNames(table, header.row, column) &&
           (column == 0 || std::ranges::count_if(table, same) == 1);
}

} // namespace

Heading headingOf(const QString& cell) {
    static const QRegularExpression aside(uR"([(（\[].*?[)）\]])"_s);
    if (cell.isEmpty() || cell.size() > 60)
        return Heading::Unknown;
    // Only its spelling tells it from a child called Adi.
    if (cell == u"Adı")
        return Heading::Name;
    Heading heading = lookUp(keyOf(cell));
    if (heading == Heading::Unknown && cell.contains(aside))
        heading = lookUp(keyOf(QString(cell).remove(aside)));
    if (heading == Heading::Unknown)
        heading = lookUpInHalves(cell);
    return heading == Heading::Unknown ? lookUpByWords(cell) : heading;
}

bool mayBeFamilyName(const QString& heading) {
    static const QRegularExpression form(uR"(^nom(?!bre|es?\b))"_s);
    return wordsOf(heading).join(u' ').contains(form);
}

bool isAboutAnother(const QString& heading) {
    static const QSet<QString> others = keysOf(
        u"mother|father|carer|contact|emergency|sibling|buddy|partner|middle|deuxième|troisième|mère|père|"
        u"Mutter|Vater|Erziehungsberechtigte|Erziehungsberechtigter|house|town|city|ville|commune|Ort|"
        u"mãe|pai|filiação|contato|cidade|bairro|naturalidade|matka|matki|ojciec|ojca|rodzica|opiekuna|"
        u"wychowawcy|miejscowość|мати|матері|батько|батька|батьків|місто|anne|annesi|baba|babası|veli|"
        u"velisi|velinin|पिता|माता|गाँव|ग्राम");
    static const QRegularExpression unspaced(u"保護者|担任|連絡先"_s);
    return heading.contains(unspaced) || std::ranges::any_of(wordsOf(heading), [](const QString& word) {
               return others.contains(word) || roleOf(word) == Role::Adult;
           });
}

bool isAboutPupil(const QString& heading) {
    static const QRegularExpression whose(
        u"^(?:ucznia|dziecka|учня|дитини|ogrencinin|cocugun|बच्चे|児童|生徒)"_s);
    return std::ranges::any_of(wordsOf(heading), [](const QString& word) {
        return roleOf(word) == Role::Pupil || word.contains(whose);
    });
}

bool namesPupil(Heading heading) {
    return heading >= Heading::Name && heading <= Heading::PreferredFamily;
}

Header findHeader(const Table& table) {
    constexpr int lastRow = 60;
    const auto worth = [](const Header& header) {
        return std::tuple(std::ranges::any_of(header.headings, namesPupil), header.known,
                          header.headings.size());
    };
    Header best;
    for (int row = 0; row < table.size() && row < lastRow; ++row) {
        const Header header = headerAt(table, row);
        // Once a header is sure, what follows is pupils, or a later section.
        if (best.known > 1 && std::get<0>(worth(best)) && row > best.row + 3)
            break;
        if (worth(header) > worth(best) && isCredible(table, header))
            best = header;
    }
    return best;
}

} // namespace numberyard::roster
