#include "teacher/teacher_context.h"

#include "base/safe_file.h"
#include "gamekit/pupil_cards.h"
#include "room/room_model.h"
#include "school/print/report.h"
#include "school/records_words.h"
#include "school/words/figure_words.h"
#include "school/words/learning_words.h"
#include "ui/fonts/fonts.h"

#include <QDir>

namespace numberyard::teacher {

namespace {

struct Printing {
    static constexpr int formatVersion = 1;

    paper::Size size = paper::localSize();

    static void fields(auto& self, auto&& field) { field("size", self.size); }
};

Kept<Printing> printingIn(const Records& records) {
    return {records.device(), {Shelf::Preferences, QStringLiteral("paper")}};
}

struct Syllabus {
    static constexpr int formatVersion = 1;

    Curriculum curriculum = localCurriculum();

    static void fields(auto& self, auto&& field) { field("curriculum", self.curriculum); }
};

Kept<Syllabus> syllabusIn(SubjectRecords& school) {
    return {school, {Shelf::Progress, QStringLiteral("curriculum")}};
}

Steps<QString> storing(const QString& path, const std::function<Steps<QByteArray>()>& make) {
    return converted(deferred(make), [path](const QByteArray& content) {
        const QString cause = saveFile(path, content);
        return cause.isEmpty() ? savedText(path) : refusalOf({Transfer::Fault::Unwritable, path, cause});
    });
}

} // namespace

Curriculum TeacherContext::curriculum() const {
    return syllabusIn(*shared)->curriculum;
}

void TeacherContext::setCurriculum(Curriculum curriculum) const {
    const auto set = [records = shared](Curriculum chosen) { syllabusIn(*records).set({chosen}); };
    const Curriculum before = this->curriculum();
    set(curriculum);
    if (curriculum != before)
        school().noteChange(Words::tr("Change the curriculum"), [set, before] { set(before); });
}

paper::Size TeacherContext::paperSize() const {
    return printingIn(records())->size;
}

void TeacherContext::setPaperSize(paper::Size size) const {
    printingIn(records()).set({size});
}

void TeacherContext::save(const QString& title, const QString& stem, const QString& suffix,
                          const QList<Pupil>& whom,
                          const std::function<Steps<QByteArray>(const ClassRecords&)>& make) const {
    const auto write = [this, title, make](const QString& path, ClassRecords read) {
        read.curriculum = curriculum();
        dialog.work(title, storing(path, [make, read] { return make(read); }));
    };
    askToSave(title, stem, suffix, whom,
              [this, title, whom, write, name = classroom.current().name](const QString& path) {
                  dialog.wait(title);
                  school().readRecords(name, whom, &dialog,
                                       [this, title, path, write](const std::optional<ClassRecords>& read) {
                                           read ? write(path, *read) : tellUnread(title);
                                       });
              });
}

void TeacherContext::write(const QString& title, const QString& stem, const QString& suffix,
                           const std::function<Steps<QByteArray>()>& make) const {
    askToSave(title, stem, suffix, {},
              [this, title, make](const QString& path) { store(title, path, make); });
}

void TeacherContext::store(const QString& title, const QString& path,
                           const std::function<Steps<QByteArray>()>& make) const {
    dialog.work(title, storing(path, make));
}

void TeacherContext::askToSave(const QString& title, const QString& stem, const QString& suffix,
                               const QList<Pupil>& whom, const FilesModel::Picked& picked) const {
    if (room.lacksAnswers(whom)) {
        dialog.tell(title,
                    Words::tr("Some answers are still on their way to this device. Try again in a moment."));
        return;
    }
    files.askToSave(title, stem, suffix, [this, title, picked](const QString& path) {
        room.report({true, title, subjectsShown()});
        picked(path);
    });
}

void TeacherContext::whenFetched(QObject* asker, const std::function<void()>& then) const {
    QObject::connect(&room, &room::RoomModel::changed, asker, [this, asker, then] {
        if (room.part() == room::RoomModel::Part::TeachersDevice)
            records().ask(asker, [](Database&) { return true; }, [then](bool) { then(); });
    });
}

bool TeacherContext::mayChangeTheSchool(const QString& title) const {
    if (room.hasSomeClasses())
        dialog.tell(title,
                    Words::tr("Only the head can do that, or a device that has all the school's classes."));
    return !room.hasSomeClasses();
}

QStringList TeacherContext::subjectsShown() const {
    if (!navigation.pupil().isEmpty())
        return {navigation.pupil()};
    const bool ofAll =
        navigation.page() == Navigation::Page::Progress || navigation.page() == Navigation::Page::Data;
    return ofAll || classId().isEmpty() ? QStringList() : QStringList{classId()};
}

void TeacherContext::exportTable(const QString& title, const QString& about, Dates dates,
                                 const TableModel& table) const {
    const auto iso = [](int day) { return dateOfDay(day).toString(Qt::ISODate); };
    const QByteArray content = table.csv({{Words::tr("About"), about},
                                          {Words::tr("From"), iso(dates.from)},
                                          {Words::tr("Until"), iso(dates.until)}});
    write(Words::tr("Spreadsheet"), about + u' ' + title, QStringLiteral("csv"),
          [content] { return inOneStep([content] { return QByteArray(content); }); });
}

void TeacherContext::exportAnswers(const QString& stem, const QList<Pupil>& whom) const {
    const QString title = Words::tr("Every answer");
    askToSave(
        title, stem + u' ' + title, QStringLiteral("csv"), whom, [this, title, whom](const QString& path) {
            QList<QStringList> ids;
            for (const Pupil& pupil : whom)
                ids << pupil.ids;
            dialog.wait(title);
            records().histories(
                ids, &dialog, [this, title, whom, path](const std::optional<QList<History>>& histories) {
                    if (!histories) {
                        tellUnread(title);
                        return;
                    }
                    const auto make = [name = classroom.current().name, whom, read = *histories] {
                        return paper::answersCsv(name, whom, read);
                    };
                    dialog.work(title, storing(path, [make] { return inOneStep(make); }));
                });
        });
}

void TeacherContext::askFilter(TableModel& table) const {
    dialog.askText(Words::tr("Find"), table.filter(), {},
                   [&table](const QString& text) { table.setFilter(text); });
}

void TeacherContext::tellUnread(const QString& title) const {
    dialog.tell(title, noticeOf(records().status()));
}

void TeacherContext::askName(const Pupil& pupil,
                             const std::function<void(const QString&, const QString&)>& named) const {
    const auto check = [](const QString& given) {
        return given.isEmpty() ? Words::tr("Type a name.") : QString();
    };
    dialog.askText(pupil.id.isEmpty() ? Words::tr("Given name of the next pupil") : Words::tr("Given name"),
                   pupil.given, check, [this, pupil, named](const QString& given) {
                       dialog.askText(Words::tr("Family name, if you want it"), pupil.family, {},
                                      [given, named](const QString& family) { named(given, family); });
                   });
}

void TeacherContext::askToErase(const Pupil& pupil) const {
    dialog.confirm(
        Words::tr("Erase %1?").arg(pupil.fullName()),
        Words::tr("Their name, answers and games go for good, from the backups on this "
                  "device too. Other devices forget them when they are next in the room, or merge."),
        Words::tr("Erase"), [this, id = pupil.id] { school().erase(id); });
}

void TeacherContext::askClassName(const QString& title, const QString& name,
                                  const std::optional<QString>& own, DialogModel::Answer named) const {
    const auto check = [this, own](const QString& typed) {
        if (typed.isEmpty())
            return Words::tr("Type a name.");
        const QString holder = school().classNamed(typed).id;
        return own && !holder.isEmpty() && holder != *own ? Words::tr("Another class has that name.")
                                                          : QString();
    };
    dialog.askText(title, name, check, std::move(named));
}

Card guestCard() {
    return {guestPupil, Words::tr("Guest"), pictureOf({.id = {}, .picture = guestPupil})};
}

Cell nameCell(const Pupil& pupil) {
    // A short name is longer than the whole one only where two classmates share that.
    const bool shared = pupil.shortName.size() > pupil.fullName().size();
    return {.text = shared ? pupil.shortName : pupil.fullName(), .picture = pictureOf(pupil)};
}

QList<DialogModel::Section> byLine(const QList<Card>& cards) {
    QList<DialogModel::Section> sections(mainLines.size() + 1);
    for (const Card& card : cards) {
        const auto topic = fromName<TopicId>(card.key.section(u'/', -1).toStdString());
        if (!topic)
            return {{{}, cards}};
        DialogModel::Section& section = sections[static_cast<qsizetype>(strandOf(*topic))];
        section.heading = strandName(strandOf(*topic));
        section.cards << card;
    }
    return sections;
}

QString savedText(const QString& path) {
    return !path.startsWith(QLatin1StringView("content:"))
               ? Words::tr("Saved as %1").arg(QDir::toNativeSeparators(path))
               : Words::tr("Saved.");
}

QList<Card> cardsOf(const QList<Choice>& choices, const QStringList& chosen) {
    QList<Card> cards;
    for (const Choice& choice : choices) {
        fonts::cover(choice.name);
        cards << Card{choice.value, choice.name, {}, chosen.contains(choice.value)};
    }
    return cards;
}

} // namespace numberyard::teacher
