#include "teacher/offer_model.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

Cell seenCell(bool seen) {
    return seen ? Cell{.text = Words::tr("Shown"), .tone = Tone::Good, .icon = u"eye"_s}
                : Cell{.text = Words::tr("Hidden"), .tone = Tone::Quiet, .icon = u"hidden"_s};
}

Cell lineCell(const QList<Card>& cards) {
    const auto seen = std::ranges::count(cards, true, &Card::on);
    return seen == 0 || seen == cards.size()
               ? seenCell(seen > 0)
               : Cell{.text = Words::tr("%1 of %2").arg(seen).arg(cards.size()), .tone = Tone::Fair};
}

} // namespace

OfferModel::OfferModel(const TeacherContext& context) : PageModel(context) {
    connect(context.shared.get(), &SubjectRecords::loaded, this, &OfferModel::refreshSoon);
}

QString OfferModel::pace() const {
    const QList<Card> cards = paces();
    const auto chosen = std::ranges::find_if(cards, &Card::on);
    return (chosen == cards.end() ? cards.first() : *chosen).text;
}

void OfferModel::fill() {
    const SchoolClass schoolClass = context().classroom.current();
    m_lines.clear();
    if (schoolClass.id.isEmpty()) {
        table()->show({.whenEmpty = Words::tr("Add a class first. Then choose here which games it sees.")});
        return;
    }
    Table shown{.columns = {{u"name"_s}, {u"seen"_s, {}, Column::Kind::Tag}, {u"about"_s}}};
    for (const GameDescriptor& game : context().games)
        shown.rows << Row{game.id,
                          {{.text = game.name(), .picture = game.picture},
                           seenCell(schoolClass.sees(game.id)),
                           {.text = game.tagline(), .tone = Tone::Quiet}}};
    for (const GameDescriptor& game : context().games) {
        if (schoolClass.sees(game.id))
            shown.rows += partsOf(game);
    }
    table()->show(shown);
}

QList<Row> OfferModel::partsOf(const GameDescriptor& game) {
    const SchoolClass schoolClass = context().classroom.current();
    const Curriculum curriculum = context().curriculum();
    QList<Card> parts;
    for (const Choice& part : game.offerings(*context().shared))
        parts << Card{part.value, part.name, {}, schoolClass.sees(part.value)};
    QList<Row> rows;
    for (const auto& [line, cards] : byLine(parts)) {
        if (cards.isEmpty())
            continue;
        rows << Row::heading(line.isEmpty() ? game.name() : u"%1 · %2"_s.arg(game.name(), line));
        const QString whole = u"line-"_s + cards.first().key;
        if (!line.isEmpty() && cards.size() > 1)
            rows << Row{whole,
                        {{.text = Words::tr("The whole line"), .tone = Tone::Accent}, lineCell(cards)}};
        for (const Card& card : cards) {
            const auto topic = fromName<TopicId>(card.key.section(u'/', -1).toStdString());
            m_lines[whole] << card.key;
            rows << Row{card.key,
                        {{card.text},
                         seenCell(card.on),
                         {.text = topic ? codesOf(*topic, curriculum).join(u", "_s) : QString(),
                          .tone = Tone::Quiet}}};
        }
    }
    return rows;
}

void OfferModel::open(const QString& row, const QString& /*column*/) {
    const SchoolClass own = context().classroom.current();
    const QStringList keys = m_lines.value(row, {row});
    const bool seen = std::ranges::all_of(keys, [&](const QString& key) { return own.sees(key); });
    if (seen && std::ranges::none_of(context().games, [&](const GameDescriptor& game) {
            return own.sees(game.id) && game.id != row;
        })) {
        context().dialog.tell(Words::tr("Keep one game"),
                              Words::tr("A class needs at least one game to play."));
        return;
    }
    School& school = context().school();
    school.together(School::tr("Change the games of %1").arg(own.name), [&] {
        for (const QString& key : keys) {
            if (own.sees(key) == seen)
                school.setHidden(own.id, key, seen);
        }
    });
}

void OfferModel::choosePace() {
    context().dialog.askOne(
        Words::tr("Pace of the race"), paces(),
        [this, id = context().classId()](const QString& pace) { context().school().setPace(id, pace); });
}

QList<Card> OfferModel::paces() const {
    QList<Choice> choices{{{}, Words::tr("Each pupil chooses")}};
    for (const GameDescriptor& game : context().games) {
        for (const LessonSetting& setting : game.lessonSettings()) {
            if (setting.key == "pace"_L1)
                choices += setting.choices;
        }
    }
    return cardsOf(choices, {context().classroom.current().pace});
}

} // namespace numberyard::teacher
