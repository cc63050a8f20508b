#pragma once

#include "gamekit/journeys.h"
#include "school/school.h"

namespace numberyard {

// Adds up what every pupil's answers say of each item's difficulty, and keeps that among the school's
// records. It reads one pupil at a time, so that nothing waits behind it.
class Surveyor : public QObject {
public:
    Surveyor(School& school, SharedRecords shared) : m_school(school), m_shared(std::move(shared)) {}

    // Unless there is a recent one.
    void survey();

private:
    void readNext();

    School& m_school;
    SharedRecords m_shared;
    QList<Pupil> m_unread;
    SharedRecords m_reading;
    Survey m_survey;
};

} // namespace numberyard
