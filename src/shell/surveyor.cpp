#include "shell/surveyor.h"

namespace numberyard {
namespace {

constexpr int daysBetweenSurveys = 7;
// A survey by a device that has fewer of the pupils takes another's place only when that is this old.
constexpr int staleDays = 28;
// With fewer, the figures would be of particular children.
constexpr int fewestPupils = 10;

} // namespace

void Surveyor::survey() {
    const int today = m_school.records().today();
    if (m_reading || !m_shared->isReady() || std::abs(today - surveyOf(*m_shared)->day) < daysBetweenSurveys)
        return;
    m_survey = {.difficulties = {}, .day = today};
    m_unread.clear();
    for (const SchoolClass& schoolClass : m_school.classes())
        m_unread += m_school.pupilsOf(schoolClass.id);
    if (m_unread.size() >= fewestPupils)
        readNext();
}

void Surveyor::readNext() {
    if (m_reading) {
        const Mastery mastery = m_reading->mastery();
        m_survey.difficulties.add(mastery.evidence());
        m_survey.pupils += mastery.evidence().isEmpty() ? 0 : 1;
    }
    m_reading = m_unread.isEmpty() ? nullptr : m_school.records().of(m_unread.takeLast().ids);
    if (m_reading) {
        m_reading->whenReady(
            this, [this] { QMetaObject::invokeMethod(this, &Surveyor::readNext, Qt::QueuedConnection); });
        return;
    }
    Kept<Survey> kept = surveyOf(*m_shared);
    if (m_survey.pupils >= fewestPupils &&
        (m_survey.pupils >= kept->pupils || std::abs(m_survey.day - kept->day) >= staleDays))
        kept.set(std::exchange(m_survey, {}));
}

} // namespace numberyard
