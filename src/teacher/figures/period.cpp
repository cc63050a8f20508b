#include "teacher/figures/period.h"

#include "school/words/figure_words.h"

namespace numberyard::teacher {

namespace {

QString periodName(int days) {
    switch (days) {
    case Period::week: return Words::tr("Last 7 days");
    case Period::fourWeeks: return Words::tr("Last 4 weeks");
    case Period::term: return Words::tr("Last 12 weeks");
    case Period::year: return Words::tr("Last 12 months");
    default: return Words::tr("Other dates…");
    }
}

} // namespace

Dates Period::dates() const {
    return m_days == 0 ? m_fixed : Dates{m_context.today() - m_days + 1, m_context.today()};
}

QString Period::text() const {
    return m_days == 0 ? datesText(m_fixed) : periodName(m_days);
}

void Period::set(Dates dates) {
    m_days = 0;
    m_fixed = dates;
    emit changed();
}

void Period::choose() {
    QList<Card> cards;
    for (const int days : {week, fourWeeks, term, year, 0})
        cards << Card{QString::number(days), periodName(days), {}, days == m_days};
    m_context.dialog.askOne(Words::tr("Dates"), cards, [this](const QString& days) {
        if (days.toInt() == 0) {
            chooseDates();
            return;
        }
        m_days = days.toInt();
        emit changed();
    });
}

// As far back as a pupil's time at a primary school.
void Period::chooseDates() {
    const int today = m_context.today();
    m_context.dialog.askDay(
        Words::tr("From which day?"), today - (7 * year), today, dates().from, [this, today](int from) {
            m_context.dialog.askDay(Words::tr("Until which day?"), from, today, std::max(from, dates().until),
                                    [this, from](int until) { set({from, until}); });
        });
}

} // namespace numberyard::teacher
