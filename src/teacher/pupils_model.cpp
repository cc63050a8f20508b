#include "teacher/pupils_model.h"

#include "gamekit/pupil_cards.h"
#include "teacher/figures/pupil_tables.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

constexpr QLatin1StringView groupColumn("group-");
constexpr QLatin1StringView passwordColumn("password-");

// In the words of the pupil's own page.
Cell supportsCell(const Supports& supports) {
    const QList<Row> all = supportsTable(supports).rows;
    QStringList names;
    Supports::fields(supports, [&](const char* key, bool on) {
        const auto row = std::ranges::find(all, QString::fromLatin1(key), &Row::key);
        if (on && row != all.end())
            names << row->cells.first().text;
    });
    return {names.join(u", "_s)};
}

// The first is set against the second, under a title that is wider than a picture.
QList<Column> passwordColumns(qsizetype length) {
    QList<Column> columns;
    for (qsizetype place = 0; place < length; ++place)
        columns << Column{passwordColumn + QString::number(place), {}, Column::Kind::Label};
    if (length > 0)
        columns.first() = {columns.first().key, Words::tr("Password"), Column::Kind::Number,
                           Words::tr("The pictures that this child taps, in order, to sign in.")};
    return columns;
}

Cell memberCell(bool in) {
    return in ? Cell{.tone = Tone::Good, .icon = u"check"_s, .words = Words::tr("Yes")}
              : Cell{.tone = Tone::Quiet, .icon = u"plus"_s, .words = Words::tr("No")};
}

} // namespace

PupilsModel::PupilsModel(const TeacherContext& context)
    : PageModel(context), m_guests(context.records().of(theGuest().ids)) {
    connect(m_guests.get(), &SubjectRecords::loaded, this, &PupilsModel::refreshSoon);
    connect(&context.records(), &Records::playChanged, this, [this](const QStringList& subjects) {
        if (subjects.contains(guestPupil))
            refreshSoon();
    });
}

void PupilsModel::addPupil() {
    context().askName({}, [this, id = context().classId()](const QString& given, const QString& family) {
        context().school().addPupil(id, given, family);
        addPupil();
    });
}

void PupilsModel::addGroup() {
    askGroupName(
        {}, [this, id = context().classId()](const QString& name) { context().school().addGroup(id, name); });
}

// A file that may be passed round gets no passwords.
void PupilsModel::exportTable() {
    Table shown = table()->shown();
    shown.rows.removeIf([](const Row& row) { return row.key == guestPupil; });
    for (qsizetype place = shown.columns.size() - 1; place >= 0; --place) {
        if (!shown.columns[place].key.startsWith(passwordColumn))
            continue;
        shown.columns.removeAt(place);
        for (Row& row : shown.rows)
            row.cells.removeAt(place);
    }
    TableModel exported;
    exported.show(shown);
    context().exportTable(Words::tr("Pupils"), context().classroom.current().name,
                          {context().today(), context().today()}, exported);
}

void PupilsModel::fill() {
    table()->show(context().classId().isEmpty() ? leaversTable() : classTable());
}

Table PupilsModel::classTable() const {
    const QList<Pupil> pupils = context().pupils();
    const QList<Group> groups = context().classroom.current().groups;
    const QStringList pictures = passwordPictures();
    qsizetype length = 0;
    for (const Pupil& pupil : pupils)
        length = std::max(length, pupil.password.size());
    Table shown{.columns = {{u"name"_s, Words::tr("Name")}},
                .whenEmpty = Words::tr(
                    "Import a class list from a file or by pasting, or type the names one by one.")};
    shown.columns += passwordColumns(length);
    shown.columns << Column{u"supports"_s, Words::tr("Supports"), Column::Kind::Text,
                            Words::tr("What every game does differently for this child.")};
    for (const Group& group : groups)
        shown.columns << Column{.key = groupColumn + group.id,
                                .title = group.name,
                                .kind = Column::Kind::Tag,
                                .meaning =
                                    Words::tr("Tap a cell to put a child in this group or take them out. "
                                              "Tap its name to rename or remove it."),
                                .opens = true};
    for (const Pupil& pupil : pupils) {
        Row row{pupil.id, {nameCell(pupil)}};
        for (const int place : pupil.password)
            row.cells << Cell{.picture = u"passwords/"_s + pictures.value(place)};
        row.cells.resize(1 + length);
        row.cells << supportsCell(pupil.supports);
        for (const Group& group : groups)
            row.cells << memberCell(pupil.groups.contains(group.id));
        shown.rows << row;
    }
    if (!pupils.isEmpty() && m_guests->answerCount() > 0)
        shown.rows << Row{guestPupil,
                          {{.text = guestCard().text, .tone = Tone::Quiet, .picture = guestCard().picture}}};
    return shown;
}

Table PupilsModel::leaversTable() const {
    Table shown{.columns = {{u"name"_s, Words::tr("Name")},
                            {u"back"_s, {}, Column::Kind::Action},
                            {u"erase"_s, {}, Column::Kind::Action}}};
    for (const Pupil& pupil : context().pupils())
        shown.rows << Row{pupil.id, {nameCell(pupil), {Words::tr("Bring back")}, {Words::tr("Erase")}}};
    return shown;
}

void PupilsModel::open(const QString& row, const QString& column) {
    const Pupil pupil = context().school().pupil(row);
    const QString group = column.startsWith(groupColumn) ? column.mid(groupColumn.size()) : QString();
    if (row.isEmpty())
        changeGroup(group);
    else if (!group.isEmpty() && row != guestPupil)
        context().school().setInGroup(row, group, !pupil.groups.contains(group));
    else if (column == "back"_L1)
        bringBack(pupil);
    else if (column == "erase"_L1)
        context().askToErase(pupil);
    else
        context().navigation.openPupil(row);
}

void PupilsModel::changeGroup(const QString& id) {
    const SchoolClass own = context().classroom.current();
    const auto found = std::ranges::find(own.groups, id, &Group::id);
    if (found == own.groups.end())
        return;
    const QList<Card> cards{{u"rename"_s, Words::tr("Rename"), u"common/icons/pencil"_s},
                            {u"remove"_s, Words::tr("Remove"), u"common/icons/bin"_s, false,
                             Words::tr("Its assignments go with it. Its pupils stay in the class.")}};
    context().dialog.askOne(found->name, cards, [this, classId = own.id, group = *found](const QString& key) {
        if (key == "remove"_L1)
            context().school().removeGroup(classId, group.id);
        else
            askGroupName(group, [this, classId, group](const QString& name) {
                context().school().renameGroup(classId, group.id, name);
            });
    });
}

void PupilsModel::askGroupName(const Group& group, DialogModel::Answer named) {
    const auto check = [this, own = group.id](const QString& typed) {
        if (typed.isEmpty())
            return Words::tr("Type a name.");
        const bool taken = std::ranges::any_of(context().classroom.current().groups, [&](const Group& each) {
            return each.id != own && each.name.compare(typed, Qt::CaseInsensitive) == 0;
        });
        return taken ? Words::tr("Another group has that name.") : QString();
    };
    context().dialog.askText(Words::tr("Name of the group"), group.name, check, std::move(named));
}

void PupilsModel::bringBack(const Pupil& pupil) {
    const School& school = context().school();
    if (school.taughtClasses().isEmpty()) {
        context().dialog.tell(pupil.fullName(), Words::tr("Add a class first, for them to come back to."));
        return;
    }
    context().dialog.askOne(
        Words::tr("Move to which class?"), numberyard::cardsOf(school.taughtClasses(), {}),
        [this, id = pupil.id](const QString& classId) { context().school().move(id, classId); });
}

} // namespace numberyard::teacher
