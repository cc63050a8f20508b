#include "teacher/import_model.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

QList<Card> ImportModel::pupils() const {
    QList<Card> cards;
    for (const Pupil& pupil : chosenPupils())
        cards << Card{QString::number(cards.size()), pupil.given, {}, false, pupil.family};
    return cards;
}

int ImportModel::newcomers() const {
    return m_desk.school().enrolmentOf(m_className, chosenPupils()).added;
}

QString ImportModel::part() const {
    if (m_parts.size() < 2)
        return {};
    return m_part.isEmpty() ? Words::tr("Everyone") : m_part;
}

void ImportModel::begin() {
    // Or everyone would be added a second time.
    if (!m_desk.records().status().isReadable()) {
        m_desk.tellUnread(Words::tr("Nothing was imported"));
        return;
    }
    const QList<Card> sources{{u"file"_s, Words::tr("Open a file"), u"common/icons/folder"_s, false,
                               Words::tr("CSV, text, .xlsx or .ods")},
                              {u"paste"_s, Words::tr("Paste"), u"common/icons/paste"_s, false,
                               Words::tr("Names that you have copied")}};
    m_desk.dialog.askOne(
        Words::tr("Import a class list"), Look::Pair, sources, [this](const QString& source) {
            if (source == "paste"_L1 && QGuiApplication::clipboard()->text().isEmpty())
                m_desk.dialog.tell(Words::tr("Nothing was imported"),
                                   Words::tr("The clipboard is empty. Copy the names first."));
            else if (source == "paste"_L1)
                read([text = QGuiApplication::clipboard()->text()] { return roster::readPasted(text); });
            else
                m_desk.files.askToOpen(Words::tr("Import a class list"), {}, [this](const QString& path) {
                    read([path] { return roster::readFile(path); });
                });
        });
}

void ImportModel::chooseColumn(bool family) {
    const int chosen = family ? m_columns.family : m_columns.given;
    const QStringList titles = roster::columnTitles(m_table, m_columns);
    QList<Card> cards;
    for (int column = family ? -1 : 0; column < titles.size(); ++column)
        cards << Card{QString::number(column), titleOf(column), {}, column == chosen};
    m_desk.dialog.askOne(family ? Words::tr("Family names are in") : Words::tr("Given names are in"),
                         Look::Names, cards, [this, family](const QString& key) {
                             int& mine = family ? m_columns.family : m_columns.given;
                             int& other = family ? m_columns.given : m_columns.family;
                             if (key.toInt() != other)
                                 mine = key.toInt();
                             else if (isSwappable())
                                 std::swap(mine, other);
                             readPupils();
                         });
}

void ImportModel::swapColumns() {
    if (isSwappable())
        std::swap(m_columns.given, m_columns.family);
    readPupils();
}

void ImportModel::choosePart() {
    QList<Choice> choices{{{}, Words::tr("Everyone")}};
    for (const QString& name : std::as_const(m_parts))
        choices << Choice{name, name};
    m_desk.dialog.askOne(Words::tr("Which class from the list?"), Look::Names, cardsOf(choices, {m_part}),
                         [this](const QString& name) {
                             m_part = name;
                             m_className = name;
                             emit changed();
                         });
}

void ImportModel::chooseClass() {
    m_desk.askClassName(Words::tr("Into which class?"), m_className, std::nullopt,
                        [this](const QString& name) {
                            m_className = name;
                            emit changed();
                        });
}

void ImportModel::accept() {
    if (m_className.isEmpty()) {
        m_desk.askClassName(Words::tr("Into which class?"), {}, std::nullopt, [this](const QString& name) {
            m_className = name;
            accept();
        });
        return;
    }
    const QList<Pupil> list = chosenPupils();
    const Enrolment enrolment = m_desk.school().enrolmentOf(m_className, list);
    const int moved = enrolment.moved;
    const int added = enrolment.added;
    const int doubtful = m_desk.school().enrol(enrolment);
    m_desk.classroom.choose(enrolment.classId);
    cancel();
    QStringList outcome{Words::tr("%n pupil(s) added.", nullptr, added)};
    if (moved > 0)
        outcome << Words::tr("%n pupil(s) moved here from another class.", nullptr, moved);
    if (const int known = static_cast<int>(list.size()) - added - moved; known > 0)
        outcome << Words::tr("%n pupil(s) had been added before.", nullptr, known);
    if (doubtful > 0)
        outcome << Words::tr("%n may have been here already: decide under Move data.", nullptr, doubtful);
    m_desk.dialog.tell(m_desk.classroom.current().name, outcome.join(u' '));
}

void ImportModel::cancel() {
    m_table.clear();
    m_entries.clear();
    emit changed();
}

void ImportModel::read(const std::function<roster::Table()>& source) {
    m_desk.dialog.wait(Words::tr("Import a class list"));
    m_reader.run(
        [source]() -> Reading {
            try {
                const roster::Table table = source();
                return {table, roster::guessColumns(table), {}};
            } catch (const roster::Refusal& refusal) {
                return {{}, {}, refusal.text()};
            }
        },
        [this](const Reading& reading) { preview(reading); });
}

void ImportModel::preview(const Reading& reading) {
    if (!reading.refusal.isEmpty()) {
        m_desk.dialog.tell(Words::tr("Nothing was imported"), reading.refusal);
        return;
    }
    m_desk.dialog.close();
    m_table = reading.table;
    m_columns = reading.columns;
    m_part.clear();
    readPupils();
    const QString inHand = m_desk.classId().isEmpty() ? QString() : m_desk.classroom.current().name;
    // A class that has just been made is waiting for this list, whatever the list calls it.
    const bool waiting = !inHand.isEmpty() && m_desk.pupils().isEmpty();
    m_className = m_parts.size() == 1 && !waiting ? m_parts.first() : inHand;
    emit changed();
}

void ImportModel::readPupils() {
    m_entries = roster::pupilsIn(m_table, m_columns);
    m_parts.clear();
    for (const roster::Entry& entry : std::as_const(m_entries)) {
        if (!entry.className.isEmpty())
            m_parts << entry.className;
    }
    m_parts.removeDuplicates();
    emit changed();
}

QString ImportModel::titleOf(int column) const {
    if (column < 0 || !isPreviewing())
        return Words::tr("No column");
    const QString title = roster::columnTitles(m_table, m_columns).value(column);
    return title.isEmpty() ? Words::tr("Column %1").arg(column + 1) : title;
}

QList<Pupil> ImportModel::chosenPupils() const {
    QList<Pupil> pupils;
    for (const roster::Entry& entry : m_entries) {
        if (m_part.isEmpty() || entry.className == m_part)
            pupils << Pupil{.id = {}, .given = entry.given, .family = entry.family, .schoolId = entry.id};
    }
    return pupils;
}

} // namespace numberyard::teacher
