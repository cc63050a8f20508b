#include "teacher/print_model.h"

#include "gamekit/pupil_cards.h"
#include "room/room_model.h"
#include "school/print/report.h"
#include "teacher/earned.h"
#include "teacher/planning/plan_words.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

constexpr QLatin1StringView optionPrefix("option-");

Row printingRow(const QString& key, const QString& name, const Cell& value) {
    return {key, {{.text = name, .tone = Tone::Quiet}, value, {Words::tr("Change")}}};
}

QString namesOn(const QList<Card>& cards) {
    QStringList names;
    for (const Card& card : cards) {
        if (card.on)
            names << card.text;
    }
    return names.join(u", "_s);
}

// Those that are no topic come first, and the rest by line.
QList<DialogModel::Section> levelSections(const QList<Card>& cards) {
    QList<Card> topics;
    QList<Card> others;
    for (const Card& card : cards)
        (fromName<TopicId>(card.key.toStdString()) ? topics : others) << card;
    return QList<DialogModel::Section>{{{}, others}} + byLine(topics);
}

} // namespace

PrintModel::PrintModel(const TeacherContext& context, ClassWatch& watch, QList<paper::Worksheet> worksheets)
    : PageModel(context), m_watch(watch), m_worksheets(std::move(worksheets)),
      m_reporting(context, Period::term), m_earning(context, Period::fourWeeks) {
    connect(&watch, &ClassWatch::changed, this, &PrintModel::refreshSoon);
    connect(context.shared.get(), &SubjectRecords::loaded, this, &PrintModel::refreshSoon);
    connect(&m_reporting, &Period::changed, this, &PrintModel::refresh);
    connect(&m_earning, &Period::changed, this, &PrintModel::refresh);
}

QStringList PrintModel::kindNames() const {
    QStringList names{Words::tr("Worksheets"), Words::tr("Pages for parents"), Words::tr("Sign-in cards"),
                      Words::tr("Certificates")};
    if (!context().room.site().isEmpty() || m_kind == Kind::HomeworkCards)
        names << Words::tr("Homework cards");
    return names;
}

void PrintModel::setKind(Kind kind) {
    m_kind = kind;
    table()->forget();
    refresh();
}

paper::Worksheet PrintModel::sheet() const {
    const paper::Worksheet& plain = m_worksheets[m_sheet];
    return context().shared->isReady() ? paper::withMadeLevels(plain, *context().shared) : plain;
}

Choice PrintModel::level() const {
    const QList<Choice> levels = sheet().levels();
    const auto found = std::ranges::find(levels, m_level, &Choice::value);
    return found == levels.end() ? levels.value(0) : *found;
}

QStringList PrintModel::valuesOf(const paper::Option& option) const {
    return m_choices.value(option.key, option.defaults);
}

Group PrintModel::group() const {
    const QList<Group> groups = context().classroom.current().groups;
    const auto found = std::ranges::find(groups, m_group, &Group::id);
    return found == groups.end() ? Group{} : *found;
}

QList<Pupil> PrintModel::audience() const {
    QList<Pupil> pupils = context().pupils();
    pupils.removeIf([this, id = group().id](const Pupil& pupil) {
        return id.isEmpty() ? !m_pupils.isEmpty() && !m_pupils.contains(pupil.id)
                            : !pupil.groups.contains(id);
    });
    return pupils;
}

QList<Card> PrintModel::papers() const {
    return cardsOf({{snapshot::textOf(paper::Size::A4), u"A4"_s},
                    {snapshot::textOf(paper::Size::Letter), Words::tr("US Letter")}},
                   {snapshot::textOf(context().paperSize())});
}

bool PrintModel::earns(const Pupil& pupil) const {
    const int place = m_watch.placeOf(pupil.id);
    return place >= 0 && hasEarned(m_watch.observed()[place].ledger, m_earning.dates());
}

void PrintModel::fill() {
    m_pupils.removeIf([this](const QString& id) {
        const Pupil pupil = context().school().pupil(id);
        return pupil.id != id || pupil.classId != context().classId();
    });
    Table form{.columns = {{u"name"_s, {}, Column::Kind::Label},
                           {u"value"_s},
                           {u"change"_s, {}, Column::Kind::Action}}};
    if (m_kind == Kind::Worksheets)
        form.rows = sheetRows();
    else if (m_kind == Kind::ParentPages || m_kind == Kind::Certificates)
        form.rows << printingRow(u"dates"_s, Words::tr("Dates"), {period().text()});
    if (!context().pupils().isEmpty())
        form.rows << printingRow(
            u"for"_s, Words::tr("For"),
            {.text = audienceText(group().id, m_pupils, context()),
             .note = Words::tr("%n pupil(s)", nullptr, static_cast<int>(audience().size()))});
    form.rows << printingRow(u"paper"_s, Words::tr("Paper"), {namesOn(papers())});
    if (m_kind == Kind::Certificates && m_watch.isReady())
        form.rows += earnerRows();
    if (m_kind == Kind::HomeworkCards)
        form.rows += cardRows();
    table()->show(form);
}

QList<Row> PrintModel::sheetRows() const {
    const paper::Worksheet chosen = sheet();
    QList<Row> rows{
        printingRow(u"sheet"_s, Words::tr("Worksheet"), {.text = chosen.name(), .picture = chosen.picture}),
        printingRow(u"level"_s, Words::tr("Topic"), {level().name})};
    for (const paper::Option& option : chosen.options(level().value))
        rows << printingRow(optionPrefix + option.key, option.name,
                            {namesOn(cardsOf(option.choices, valuesOf(option)))});
    return rows;
}

QList<Row> PrintModel::earnerRows() const {
    const Dates dates = m_earning.dates();
    QList<Row> with;
    QList<Row> without;
    for (const Pupil& pupil : audience()) {
        if (!earns(pupil)) {
            without << Row{
                pupil.id,
                {nameCell(pupil),
                 {.text = Words::tr("No right answers between these dates"), .tone = Tone::Quiet}}};
            continue;
        }
        const Ledger& ledger = m_watch.observed()[m_watch.placeOf(pupil.id)].ledger;
        with << Row{pupil.id,
                    {nameCell(pupil),
                     {Words::tr("Right answers: %1 · Days of practice: %2")
                          .arg(ledger.totalsOf(dates).right)
                          .arg(ledger.daysPlayed(dates))}}};
    }
    if (!without.isEmpty())
        without.prepend(Row::heading(Words::tr("Getting none: %1").arg(without.size())));
    if (!with.isEmpty())
        with.prepend(Row::heading(Words::tr("Getting one: %1").arg(with.size())));
    return without + with;
}

void PrintModel::open(const QString& row, const QString& /*column*/) {
    if (row == "sheet"_L1)
        chooseSheet();
    else if (row == "level"_L1)
        chooseLevel();
    else if (row.startsWith(optionPrefix))
        chooseOption(row.mid(optionPrefix.size()));
    else if (row == "dates"_L1)
        period().choose();
    else if (row == "for"_L1)
        chooseAudience();
    else if (row == "paper"_L1)
        context().dialog.askOne(Words::tr("Paper"), papers(), [this](const QString& size) {
            context().setPaperSize(fromName<paper::Size>(size.toStdString()).value_or(paper::Size::A4));
            refresh();
        });
    else if (const Pupil pupil = context().school().pupil(row);
             m_kind == Kind::HomeworkCards && !pupil.card.isEmpty())
        askToWithdraw(pupil);
    else
        context().navigation.openPupil(row);
}

void PrintModel::chooseSheet() {
    QList<Card> cards;
    for (const paper::Worksheet& each : std::as_const(m_worksheets))
        cards << Card{each.id, each.name(), each.picture, cards.size() == m_sheet};
    context().dialog.askOne(Words::tr("Worksheet"), cards, [this](const QString& id) {
        const qsizetype place =
            std::ranges::find(m_worksheets, id, &paper::Worksheet::id) - m_worksheets.begin();
        if (std::exchange(m_sheet, place) != place) {
            m_level.clear();
            m_choices.clear();
        }
        refresh();
    });
}

void PrintModel::chooseLevel() {
    context().dialog.askOneOf(Words::tr("Topic"), levelSections(cardsOf(sheet().levels(), {level().value})),
                              [this](const QString& value) {
                                  m_level = value;
                                  refresh();
                              });
}

void PrintModel::chooseOption(const QString& key) {
    const QList<paper::Option> options = sheet().options(level().value);
    const auto option = std::ranges::find(options, key, &paper::Option::key);
    if (option == options.end())
        return;
    const auto take = [this, key](const QStringList& values) {
        m_choices[key] = values;
        refresh();
    };
    const QList<Card> cards = cardsOf(option->choices, valuesOf(*option));
    if (option->several)
        context().dialog.askSeveral(option->name, {{{}, cards}}, take);
    else
        context().dialog.askOne(option->name, cards, [take](const QString& value) { take({value}); });
}

void PrintModel::chooseAudience() {
    QList<Card> cards{{{}, Words::tr("Whole class"), {}, !isNarrowed()}};
    for (const Group& each : context().classroom.current().groups)
        cards << Card{each.id, each.name, {}, each.id == m_group};
    cards << Card{u"pupils"_s, Words::tr("Some pupils…"), {}, !m_pupils.isEmpty()};
    context().dialog.askOne(Words::tr("For"), cards, [this](const QString& key) {
        if (key == "pupils"_L1) {
            choosePupils();
            return;
        }
        m_group = key;
        m_pupils.clear();
        refresh();
    });
}

void PrintModel::choosePupils() {
    QList<Card> cards;
    for (const Pupil& pupil : context().pupils())
        cards << Card{pupil.id, nameCell(pupil).text, pictureOf(pupil), m_pupils.contains(pupil.id)};
    context().dialog.askSeveral(Words::tr("For"), {{{}, cards}}, [this](const QStringList& ids) {
        m_group.clear();
        m_pupils = ids;
        refresh();
    });
}

void PrintModel::save() {
    const QString title = m_kind == Kind::Worksheets ? sheet().name() : kindNames()[static_cast<int>(m_kind)];
    const QString className = context().classroom.current().name;
    const QString stem = QStringList{className, group().name, title}.join(u' ');
    const QList<Pupil> pupils = audience();
    const paper::Size size = context().paperSize();
    // A class with no pupils gets one worksheet, with a line for a name.
    if (pupils.isEmpty() && (m_kind != Kind::Worksheets || isNarrowed())) {
        context().dialog.tell(title, isNarrowed()
                                         ? Words::tr("Nobody is in this group yet. Tick them under Pupils.")
                                         : Words::tr("There are no pupils here yet. Add them under Pupils."));
        return;
    }
    switch (m_kind) {
    case Kind::Worksheets:
        context().save(
            title, stem, u"pdf"_s, pupils,
            [sheet = sheet(), size, level = level().value, choices = m_choices](const ClassRecords& records) {
                return paper::pdfOf(sheet, {records, size, level,
                                            QRandomGenerator::global()->bounded(1000U, 10000U), choices});
            });
        break;
    case Kind::ParentPages:
        context().save(title, stem, u"pdf"_s, pupils,
                       [size, dates = m_reporting.dates()](const ClassRecords& records) {
                           return paper::parentPages(records, size, dates);
                       });
        break;
    case Kind::SignInCards:
        context().write(title, stem, u"pdf"_s,
                        [className, pupils, size] { return paper::signInCards(className, pupils, size); });
        break;
    case Kind::Certificates: saveCertificates(title, stem); break;
    case Kind::HomeworkCards: askWhoGetsCards(title, stem); break;
    }
}

void PrintModel::saveCertificates(const QString& title, const QString& stem) {
    QList<Pupil> pupils = audience();
    pupils.removeIf([this](const Pupil& pupil) { return !earns(pupil); });
    if (pupils.isEmpty()) {
        context().dialog.tell(title,
                              m_watch.isReady()
                                  ? Words::tr("None of these pupils has a right answer between these dates.")
                                  : m_watch.excuse());
        return;
    }
    context().save(title, stem, u"pdf"_s, pupils,
                   [size = context().paperSize(), dates = m_earning.dates()](const ClassRecords& records) {
                       return paper::certificates(certificatesOf(records, dates), size);
                   });
}

} // namespace numberyard::teacher
