#include "teacher/teacher_context.h"

#include "base/safe_file.h"
#include "gamekit/pupil_cards.h"
#include "school/records_words.h"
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

} // namespace

paper::Size TeacherContext::paperSize() const {
    return printingIn(records())->size;
}

void TeacherContext::setPaperSize(paper::Size size) const {
    printingIn(records()).set({size});
}

void TeacherContext::save(const QString& title, const QString& stem, const QString& suffix,
                          const QList<Pupil>& whom,
                          const std::function<Steps<QByteArray>(const ClassRecords&)>& make) const {
    const auto write = [this, title, make](const QString& path, const ClassRecords& read) {
        const auto store = [path](const QByteArray& content) {
            const QString cause = saveFile(path, content);
            return cause.isEmpty() ? savedText(path) : refusalOf({Transfer::Fault::Unwritable, path, cause});
        };
        dialog.work(title, converted(deferred([make, read] { return make(read); }), store));
    };
    files.askToSave(title, stem, suffix,
                    [this, title, whom, write, name = classroom.current().name](const QString& path) {
                        dialog.wait(title);
                        school().readRecords(
                            name, whom, &dialog,
                            [this, title, path, write](const std::optional<ClassRecords>& read) {
                                read ? write(path, *read) : tellUnread(title);
                            });
                    });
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
