#include "teacher/import_model.h"

#include "platform/host/host.h"
#include "school/roster/encoding.h"
#include "school/roster/listing_words.h"
#include "teacher/import_words.h"
#include "ui/fonts/fonts.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

QString ImportModel::leaving() const {
    if (!m_exceptions.isEmpty())
        return Words::tr("Leaving: %1").arg(leavers().size());
    const QList<Card> cards = leavingChoices();
    const auto chosen = std::ranges::find(cards, true, &Card::on);
    return cards.size() < 2 || chosen == cards.end() ? QString() : chosen->text;
}

// Only those that differ.
QList<Card> ImportModel::leavingChoices() const {
    using enum Enrolment::Leaving;
    QList<Card> cards{{u"0"_s,
                       Words::tr("Nobody leaves"),
                       {},
                       m_leaving == Nobody,
                       Words::tr("Those who are not on the list stay in their classes")}};
    const int near = static_cast<int>(m_enrolment.leavers(FromListedClasses).size());
    const int all = static_cast<int>(m_enrolment.leavers(FromWholeSchool).size());
    if (near > 0)
        cards << Card{u"1"_s,
                      Words::tr("Leaving these classes: %1").arg(near),
                      {},
                      m_leaving == FromListedClasses,
                      Words::tr("All who are in one of the list's classes, and not on it")};
    if (all > near)
        cards << Card{u"2"_s,
                      Words::tr("Leaving any class: %1").arg(all),
                      {},
                      m_leaving == FromWholeSchool,
                      Words::tr("All who are not on it. Choose this only if it lists the whole school.")};
    return cards;
}

void ImportModel::chooseLeaving() {
    context().dialog.askOne(Words::tr("Have those who are not on the list left?"), leavingChoices(),
                            [this](const QString& key) {
                                m_leaving = static_cast<Enrolment::Leaving>(key.toInt());
                                m_exceptions.clear();
                                refresh();
                            });
}

QString ImportModel::doubts() const {
    return isPreviewing() ? roster::doubtsAbout(m_source, m_columns).join(u' ') : QString();
}

QString ImportModel::whyNobody() const {
    const auto wasPupil = [](const roster::Row& row) { return !row.omission; };
    return std::ranges::any_of(m_listing.rows, wasPupil) ? Words::tr("Left out by you")
                                                         : roster::whyNobody(m_listing);
}

QString ImportModel::part() const {
    if (m_parts.size() < 2)
        return {};
    if (usesOwnClasses())
        return Words::tr("Every class");
    return m_part.isEmpty() ? Words::tr("Everyone") : m_part;
}

void ImportModel::begin() {
    // Or everyone would be added a second time.
    if (!context().records().status().isReadable()) {
        context().tellUnread(Words::tr("Nothing was imported"));
        return;
    }
    const QList<Card> sources{{u"file"_s, Words::tr("Open a file"), u"common/icons/folder"_s, false,
                               Words::tr("CSV, text, .xlsx or .ods")},
                              {u"paste"_s, Words::tr("Paste"), u"common/icons/paste"_s, false,
                               Words::tr("Names that you have copied")}};
    const auto open = [this](const QString& path) {
        read([path] {
            const QByteArray bytes = roster::bytesOf(path);
            return Reading{bytes, roster::readBytes(bytes)};
        });
    };
    const auto paste = [this](const QString& text) {
        if (text.isEmpty())
            context().dialog.tell(Words::tr("Nothing was imported"),
                                  Words::tr("The clipboard is empty. Copy the names first."));
        else
            read([text] { return Reading{{}, roster::readPasted(text)}; });
    };
    context().dialog.askOne(Words::tr("Import a class list"), sources,
                            [this, open, paste](const QString& source) {
                                if (source == "paste"_L1)
                                    host::readClipboard(this, paste);
                                else
                                    context().files.askToOpen(Words::tr("Import a class list"), {}, open);
                            });
}

void ImportModel::askColumn(const QString& title, int chosen, bool optional,
                            const std::function<void(int)>& take) {
    const qsizetype count = roster::columnTitles(m_source.table(), m_columns).size();
    QList<Card> cards;
    for (int column = optional ? -1 : 0; column < count; ++column)
        cards << Card{QString::number(column), titleOf(column), {}, column == chosen};
    context().dialog.askOne(title, cards, [this, take](const QString& key) {
        take(key.toInt());
        readPupils();
    });
}

void ImportModel::chooseColumn(bool family) {
    askColumn(family ? Words::tr("Family names are in") : Words::tr("Given names are in"),
              family ? m_columns.family : m_columns.given, family, [this, family](int column) {
                  int& mine = family ? m_columns.family : m_columns.given;
                  int& other = family ? m_columns.given : m_columns.family;
                  if (column != other)
                      mine = column;
                  else if (isSwappable())
                      std::swap(mine, other);
                  m_columns.guessed = false;
              });
}

void ImportModel::swapColumns() {
    if (isSwappable())
        std::swap(m_columns.given, m_columns.family);
    m_columns.guessed = false;
    readPupils();
}

void ImportModel::chooseClassColumn() {
    askColumn(Words::tr("Classes are in"), m_columns.className, true, [this](int column) {
        m_columns.className = column;
        m_asOneClass = false;
        m_part.clear();
    });
}

void ImportModel::chooseEncoding() {
    QList<Card> cards;
    for (const QString& name : roster::encodings())
        cards << Card{name, name, {}, name == encoding()};
    context().dialog.askOne(Words::tr("The file's encoding"), cards, [this](const QString& name) {
        read([bytes = m_bytes, name] { return Reading{bytes, roster::readBytes(bytes, name)}; });
    });
}

void ImportModel::toggle(const QString& key) {
    std::optional<bool> back;
    for (qsizetype index = 0; roster::Row & row : m_listing.rows) {
        // One pupil of a sheet that was brought back has a row of their own.
        const bool named = QString::number(index) == key;
        if (ImportPreview::keyOf(row, index++) != key && !named)
            continue;
        back = back.value_or(!row.overruled);
        row.overruled = *back;
        if (row.entry.given.isEmpty())
            context().dialog.tell(row.text, Words::tr("This row has nothing in the column of names."));
    }
    refresh();
}

void ImportModel::choosePart() {
    // No class has these names, since a list's are trimmed.
    const QString own = u" own"_s;
    const QString one = u" one"_s;
    QList<Choice> choices{{own, Words::tr("Every class")}, {one, Words::tr("Everyone, as one class")}};
    for (const QString& name : std::as_const(m_parts))
        choices << Choice{name, name};
    const QString whole = m_asOneClass ? one : own;
    context().dialog.askOne(Words::tr("Which class from the list?"),
                            cardsOf(choices, {m_part.isEmpty() ? whole : m_part}),
                            [this, one](const QString& name) {
                                m_asOneClass = name == one;
                                m_part = name.startsWith(u' ') ? QString() : name;
                                m_className = m_part;
                                refresh();
                            });
}

void ImportModel::chooseClass() {
    context().askClassName(Words::tr("Into which class?"), m_className, std::nullopt,
                           [this](const QString& name) {
                               m_className = name;
                               refresh();
                           });
}

void ImportModel::accept() {
    if (m_className.isEmpty() && !usesOwnClasses()) {
        context().askClassName(Words::tr("Into which class?"), {}, std::nullopt, [this](const QString& name) {
            m_className = name;
            refresh();
            accept();
        });
        return;
    }
    plan();
    const Enrolment& enrolment = m_enrolment;
    if (std::ranges::count(enrolment.drafts, types::schoolClass, &Draft::type) > 0 &&
        !context().mayChangeTheSchool(Words::tr("New class")))
        return;
    const QList<Enrolment::Leaver> leavers = this->leavers();
    if (!leavers.isEmpty())
        context().dialog.confirm(Words::tr("Have these pupils left?"),
                                 (leaversText(leavers) + u'\n' + movesText(enrolment.moves)).trimmed(),
                                 Words::tr("Import"), [this] { enrol(); });
    else if (!enrolment.moves.isEmpty())
        context().dialog.confirm(Words::tr("Move these pupils?"), movesText(enrolment.moves),
                                 Words::tr("Move and import"), [this] { enrol(); });
    else
        enrol();
}

void ImportModel::enrol() {
    plan();
    const Enrolment enrolment = m_enrolment;
    const QList<Enrolment::Leaver> leaving = leavers();
    const qsizetype listed = m_list.size();
    back();
    const int doubtful = context().school().enrol(enrolment, leaving);
    if (!enrolment.classIds.contains(context().classId()))
        context().classroom.choose(enrolment.classIds.value(0));
    context().dialog.tell(enrolment.classIds.size() > 1 ? Words::tr("The list is imported")
                                                        : context().classroom.current().name,
                          outcomeText(enrolment, leaving.size(), listed, doubtful));
}

bool ImportModel::back() {
    if (!isPreviewing())
        return false;
    m_bytes.clear();
    m_source = {};
    m_listing = {};
    table()->show({});
    emit previewingChanged();
    return true;
}

void ImportModel::read(const std::function<Reading()>& source) {
    context().dialog.wait(Words::tr("Import a class list"));
    m_reader.run(
        [source]() -> Reading {
            Reading reading;
            reading.refusal = roster::refusalOf([&] {
                reading = source();
                reading.columns = roster::guessColumns(reading.source.table());
            });
            return reading;
        },
        [this](const Reading& reading) { preview(reading); });
}

void ImportModel::preview(const Reading& reading) {
    // More than this are no one class, whatever their column is called.
    constexpr qsizetype largestClass = 40;
    if (!reading.refusal.isEmpty()) {
        context().dialog.tell(Words::tr("Nothing was imported"), reading.refusal);
        return;
    }
    context().dialog.close();
    m_bytes = reading.bytes;
    m_source = reading.source;
    for (const roster::Sheet& sheet : std::as_const(m_source.sheets)) {
        for (const QStringList& row : sheet.table)
            fonts::cover(row.join(QString()));
    }
    m_columns = reading.columns;
    m_listing = roster::listingOf(m_source, m_columns);
    m_part.clear();
    m_asOneClass = m_columns.looseClass && m_listing.pupils().size() <= largestClass;
    const QStringList classes = m_listing.classes();
    const QString inHand = context().classId().isEmpty() ? QString() : context().classroom.current().name;
    // A class that has just been made is waiting for this list, whatever the list calls it.
    const bool waiting = !inHand.isEmpty() && context().pupils().isEmpty();
    m_className = classes.size() == 1 && !waiting ? classes.first() : inHand;
    m_preview = {};
    m_leaving = Enrolment::Leaving::Nobody;
    m_exceptions.clear();
    m_otherChildren.clear();
    table()->forget();
    emit previewingChanged();
    refresh();
}

void ImportModel::readPupils() {
    m_listing = roster::listingOf(m_source, m_columns);
    m_preview = {};
    refresh();
}

void ImportModel::plan() {
    m_list = chosenPupils();
    m_enrolment = context().school().enrolmentOf(m_list);
    m_likely.clear();
    for (const auto& [place, pupil] : std::as_const(m_enrolment.likelyMovers)) {
        m_likely[place] = pupil;
        m_list[place].takenFor = m_otherChildren.contains(pupil.id) ? QString() : pupil.id;
    }
    if (!m_likely.isEmpty())
        m_enrolment = context().school().enrolmentOf(m_list);
}

QList<Enrolment::Leaver> ImportModel::missing() const {
    return m_enrolment.leavers(std::max(m_leaving, Enrolment::Leaving::FromListedClasses));
}

QList<Enrolment::Leaver> ImportModel::leavers() const {
    QList<Enrolment::Leaver> found = missing();
    found.removeIf([this](const Enrolment::Leaver& each) {
        return m_exceptions.contains(each.id) != (m_leaving == Enrolment::Leaving::Nobody);
    });
    return found;
}

void ImportModel::fill() {
    m_parts = m_listing.classes();
    plan();
    // The teacher must be able to see the choice that holds.
    if (std::ranges::none_of(leavingChoices(), &Card::on)) {
        m_leaving = Enrolment::Leaving::Nobody;
        m_exceptions.clear();
    }
    m_listed = static_cast<int>(m_list.size());
    m_newcomers = m_enrolment.added;
    const ImportPreview::Reading reading{m_listing, m_part,    m_list,  m_enrolment,
                                         missing(), leavers(), m_likely};
    m_summary = ImportPreview::summaryOf(reading);
    table()->show(m_preview.tableOf(reading));
}

void ImportModel::open(const QString& row, const QString& column) {
    const auto flip = [this](QSet<QString>& ids, const QString& id) {
        if (!ids.remove(id))
            ids << id;
        refresh();
    };
    bool isRow = false;
    const qsizetype index = row.toInt(&isRow);
    const qsizetype place =
        isRow && isChosen(m_listing.rows[index])
            ? std::ranges::count_if(m_listing.rows.first(index),
                                    [this](const roster::Row& each) { return isChosen(each); })
            : -1;
    if (row.startsWith(ImportPreview::unlistedPrefix))
        flip(m_exceptions, row.mid(ImportPreview::unlistedPrefix.size()));
    else if (m_likely.contains(place) && column != ImportPreview::toggleColumn)
        flip(m_otherChildren, m_likely[place].id);
    else
        toggle(row);
}

QString ImportModel::titleOf(int column) const {
    if (column < 0 || !isPreviewing())
        return Words::tr("No column");
    const QString title = roster::columnTitles(m_source.table(), m_columns).value(column);
    return title.isEmpty() ? Words::tr("Column %1").arg(column + 1) : title;
}

bool ImportModel::isChosen(const roster::Row& row) const {
    return row.isPupil() && (m_part.isEmpty() || row.entry.className == m_part);
}

QList<Listed> ImportModel::chosenPupils() const {
    QList<Listed> pupils;
    for (const roster::Row& row : m_listing.rows) {
        const roster::Entry& entry = row.entry;
        const QString own = entry.className.isEmpty() ? roster::nameOfNoClass() : entry.className;
        if (isChosen(row))
            pupils << Listed{{.id = {}, .given = entry.given, .family = entry.family, .schoolId = entry.id},
                             usesOwnClasses() ? own : m_className};
    }
    return pupils;
}

} // namespace numberyard::teacher
