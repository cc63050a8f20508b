#include "teacher/dialog_model.h"

#include "teacher/widgets/calendar.h"
#include "ui/fonts/fonts.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

constexpr QLatin1StringView choicePrefix("choice-");

} // namespace

DialogModel::DialogModel(Executor& executor) : m_worker(executor) {
    connect(&m_list, &TableModel::opened, this, [this](const QString& row, const QString& column) {
        const Cell cell =
            m_list.shown().rows.value(m_list.placeOfRow(row)).cells.value(m_list.placeOfColumn(column));
        if (m_kind != Kind::Day)
            answer(row.mid(choicePrefix.size()));
        else if (cell.number)
            answer(QString::number(*cell.number));
    });
}

QList<Card> DialogModel::cards() const {
    QList<Card> all;
    for (const Section& section : m_sections)
        all += section.cards;
    return all;
}

QString DialogModel::ticked() const {
    QStringList names;
    for (const Card& card : cards()) {
        if (card.on)
            names << card.text;
    }
    constexpr int mostNamed = 6;
    return names.size() <= mostNamed ? names.join(u", "_s)
                                     : QCoreApplication::translate("Teacher", "Ticked: %1").arg(names.size());
}

void DialogModel::askText(const QString& title, const QString& text, Check check, Answer answer) {
    m_check = std::move(check);
    show(Kind::Text, title, text, std::move(answer));
}

void DialogModel::askOne(const QString& title, const QList<Card>& cards, Answer answer,
                         const QString& pictures) {
    offer({{{}, cards}});
    show(Kind::One, title, pictures, std::move(answer));
}

void DialogModel::askOneOf(const QString& title, const QList<Section>& sections, Answer answer) {
    offer(sections);
    show(Kind::One, title, {}, std::move(answer));
}

void DialogModel::askSeveral(const QString& title, const QList<Section>& sections, Ticks answer) {
    offer(sections);
    m_toggled = std::move(answer);
    show(Kind::Several, title, {}, {});
}

void DialogModel::askDay(const QString& title, int first, int last, int chosen,
                         std::function<void(int)> answer) {
    offer({});
    m_list.show(calendarOf({first, last}, chosen));
    m_start = calendarRowOf(chosen);
    show(Kind::Day, title, {}, [answer = std::move(answer)](const QString& day) { answer(day.toInt()); });
}

void DialogModel::confirm(const QString& title, const QString& text, const QString& verb,
                          std::function<void()> agreed) {
    m_verb = verb;
    show(Kind::Confirm, title, text, [agreed = std::move(agreed)](const QString&) { agreed(); });
}

void DialogModel::tell(const QString& title, const QString& text) {
    show(Kind::Message, title, text, {});
}

void DialogModel::wait(const QString& title) {
    show(Kind::Busy, title, {}, {});
}

void DialogModel::close() {
    m_kind = Kind::None;
    emit changed();
}

void DialogModel::work(const QString& title, Steps<QString> job) {
    wait(title);
    m_worker.runInSteps(std::move(job), [this, title](const QString& outcome) { tell(title, outcome); });
}

void DialogModel::answer(const QString& value) {
    if (m_kind == Kind::Several) {
        toggle(value);
        return;
    }
    const QString text =
        m_kind == Kind::Text ? value.simplified().normalized(QString::NormalizationForm_C) : value;
    m_refusal = m_kind == Kind::Text && m_check ? m_check(text) : QString();
    emit refused();
    if (!m_refusal.isEmpty() || m_kind == Kind::None || m_kind == Kind::Busy)
        return;
    m_kind = Kind::None;
    if (const Answer answer = std::exchange(m_answer, {}))
        answer(text);
    emit changed();
}

bool DialogModel::cancel() {
    if (m_kind == Kind::None)
        return false;
    if (m_kind != Kind::Busy)
        m_kind = Kind::None;
    emit changed();
    return true;
}

void DialogModel::show(Kind kind, const QString& title, const QString& text, Answer answer) {
    fonts::cover(title + text);
    m_kind = kind;
    m_title = title;
    m_text = text;
    m_refusal.clear();
    m_answer = std::move(answer);
    emit cardsChanged();
    emit refused();
    emit changed();
    emit asked();
}

void DialogModel::offer(const QList<Section>& sections) {
    m_sections = sections;
    const QList<Card> all = cards();
    const auto first = std::ranges::find(all, true, &Card::on);
    m_start = first == all.end() ? QString() : choicePrefix + first->key;
    m_list.forget();
    listCards();
}

void DialogModel::listCards() {
    Table table{{{u"card"_s}, {.key = u"tick"_s, .kind = Column::Kind::Number}}};
    for (const auto& [heading, cards] : std::as_const(m_sections)) {
        if (!heading.isEmpty() && !cards.isEmpty())
            table.rows << Row::heading(heading);
        for (const Card& card : cards) {
            const bool icon = card.picture.startsWith("common/icons/"_L1);
            table.rows << Row{choicePrefix + card.key,
                              {{.text = card.text,
                                .picture = icon ? QString() : card.picture,
                                .icon = icon ? card.picture.section(u'/', -1) : QString(),
                                .note = card.detail},
                               {.tone = Tone::Accent, .icon = card.on ? u"check"_s : QString()}},
                              card.on};
        }
    }
    m_list.show(table);
}

void DialogModel::toggle(const QString& key) {
    QList<Section> sections = m_sections;
    QStringList keys;
    for (Section& section : sections) {
        for (Card& card : section.cards) {
            card.on = card.on != (card.key == key);
            if (card.on)
                keys << card.key;
        }
    }
    if (keys.isEmpty())
        return;
    m_sections = sections;
    listCards();
    m_toggled(keys);
    emit cardsChanged();
}

} // namespace numberyard::teacher
