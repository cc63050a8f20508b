#include "school/telling_apart.h"

#include "base/tokens.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// A password is numbered by its first picture, and then by which of the others is its second.
constexpr int passwordKeys = 9;
constexpr int passwordCount = passwordKeys * (passwordKeys - 1);

QList<int> passwordNumbered(int number) {
    const int first = number / (passwordKeys - 1);
    const int other = number % (passwordKeys - 1);
    return {first, other < first ? other : other + 1};
}

QJsonValue jsonOfPassword(int number) {
    const QList<int> places = passwordNumbered(number);
    return QJsonArray{places.first(), places.last()};
}

// Negative if it is not a password.
int numberOfPassword(const QJsonValue& json) {
    const int first = json[0].toInt(-1);
    const int second = json[1].toInt(-1);
    if (first == second || std::min(first, second) < 0 || std::max(first, second) >= passwordKeys)
        return -1;
    return (first * (passwordKeys - 1)) + (second < first ? second : second - 1);
}

using Classmates = QList<qsizetype>;

// Whoever has had a number longest keeps it. The others take the next that is free, while there is one.
QHash<qsizetype, int> deal(Classmates classmates, const QList<Wishes>& wishes, Wishes::Wish Wishes::* kind,
                           int count) {
    std::ranges::stable_sort(classmates, {}, [&](qsizetype place) { return (wishes[place].*kind).since; });
    QHash<qsizetype, int> dealt;
    QSet<int> taken;
    Classmates waiting;
    for (const qsizetype place : std::as_const(classmates)) {
        const int number = dealt[place] = (wishes[place].*kind).number;
        if (taken.contains(number))
            waiting << place;
        taken << number;
    }
    for (const qsizetype place : waiting.mid(0, count - taken.size())) {
        while (taken.contains(dealt[place]))
            dealt[place] = (dealt[place] + 1) % count;
        taken << dealt[place];
    }
    return dealt;
}

void givePictures(Register& book, const Classmates& classmates, const QList<Wishes>& wishes, bool distinct) {
    static const QStringList pictures = pupilPictures();
    const auto dealt = deal(classmates, wishes, &Wishes::picture, static_cast<int>(pictures.size()));
    for (const qsizetype place : classmates) {
        Pupil& pupil = book.pupils[place];
        const int wished = wishes[place].picture.number;
        pupil.picture = pictures[distinct ? dealt[place] : wished];
        if (pupil.picture != pictures[wished])
            book.unsettled += editsOf(pupil.ids, fields::picture, pupil.picture);
    }
}

void givePasswords(Register& book, const Classmates& classmates, const QList<Wishes>& wishes) {
    const auto dealt = deal(classmates, wishes, &Wishes::password, passwordCount);
    for (const qsizetype place : classmates) {
        Pupil& pupil = book.pupils[place];
        pupil.password = passwordNumbered(dealt[place]);
        if (!wishes[place].hasPassword || dealt[place] != wishes[place].password.number)
            book.unsettled += editsOf(pupil.ids, fields::password, jsonOfPassword(dealt[place]));
    }
}

QString initialOf(const QString& name) {
    return name.left(
        std::max<qsizetype>(0, QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary()));
}

void giveShortNames(QList<Pupil>& pupils) {
    const auto withInitial = [](const Pupil& pupil) {
        return (pupil.given + u' ' + initialOf(pupil.family)).trimmed();
    };
    QHash<std::pair<QString, QString>, int> givens;
    QHash<std::pair<QString, QString>, int> initials;
    for (const Pupil& pupil : std::as_const(pupils)) {
        ++givens[{pupil.classId, pupil.given}];
        ++initials[{pupil.classId, withInitial(pupil)}];
    }
    for (Pupil& pupil : pupils) {
        if (!pupil.given.isEmpty() && givens.value({pupil.classId, pupil.given}) == 1)
            pupil.shortName = pupil.given;
        else if (!pupil.given.isEmpty() && initials.value({pupil.classId, withInitial(pupil)}) == 1)
            pupil.shortName = withInitial(pupil);
        else
            pupil.shortName = pupil.fullName();
    }
}

// In the order that they were enrolled, which every device agrees on.
void numberNamesakes(QList<Pupil>& pupils) {
    QHash<std::pair<QString, QString>, int> bearers;
    for (const Pupil& pupil : std::as_const(pupils))
        ++bearers[{pupil.classId, pupil.shortName}];
    for (Pupil& pupil : pupils) {
        const QString shared = pupil.shortName;
        if (bearers.value({pupil.classId, shared}) == 1)
            continue;
        for (int number = 1; bearers.contains({pupil.classId, pupil.shortName}); ++number)
            pupil.shortName = u"%1 (%2)"_s.arg(shared, QString::number(number));
        bearers[{pupil.classId, pupil.shortName}] = 1;
    }
}

} // namespace

Wishes Wishes::of(const RegisterFacts& facts, const Identity& child, const Edits& edits,
                  const QHash<QString, QString>& classIds) {
    // Not the latest placing, since importing the list again must cost nobody their picture.
    int arrived = child.placed;
    for (const QString& id : child.ids) {
        if (const RegisterFacts::Said placing = placingOf(facts.entries.at(id));
            classIds.value(placing.value.toString()) == child.classId)
            arrived = std::min(arrived, placing.order);
    }
    static const QStringList pictures = pupilPictures();
    const QJsonObject& listing = facts.entries.at(child.ids.first()).listing;
    const qsizetype picture =
        pictures.indexOf(edits.value(fields::picture, listing[fields::picture]).toString());
    const int stored = numberOfPassword(edits.value(fields::password));
    // An id is random, and every device has it.
    const int password =
        stored >= 0 ? stored : tokenOf(child.ids.first().toUtf8()).left(7).toInt(nullptr, 16) % passwordCount;
    return {{std::max(0, static_cast<int>(picture)), std::max(arrived, edits.said(fields::picture).order)},
            {password, std::max(arrived, edits.said(fields::password).order)},
            stored >= 0};
}

void tellApart(Register& book, const QList<Wishes>& wishes) {
    QMap<QString, Classmates> classes;
    for (qsizetype place = 0; place < book.pupils.size(); ++place)
        classes[book.pupils.at(place).classId] << place;
    for (const auto& [classId, classmates] : classes.asKeyValueRange()) {
        // Leavers keep theirs, for when they come back.
        givePictures(book, classmates, wishes, !classId.isEmpty());
        if (book.schoolClass(classId).hasPasswords)
            givePasswords(book, classmates, wishes);
    }
    giveShortNames(book.pupils);
    numberNamesakes(book.pupils);
}

QJsonValue anotherPassword(const Pupil& pupil, const QList<Pupil>& classmates) {
    QList<int> others;
    QList<int> free;
    for (int number = 0; number < passwordCount; ++number) {
        const QList<int> password = passwordNumbered(number);
        if (password != pupil.password)
            others << number;
        if (std::ranges::count(classmates, password, &Pupil::password) == 0)
            free << number;
    }
    const QList<int>& choices = free.isEmpty() ? others : free;
    return jsonOfPassword(choices[QRandomGenerator::system()->bounded(static_cast<int>(choices.size()))]);
}

} // namespace numberyard
