#pragma once

#include "learning/topic_id.h"

#include <QStringList>

#include <array>

namespace numberyard {

// Whose codes a teacher is shown. The command line gives both.
enum class Curriculum : std::uint8_t { Both, England, CommonCore, Neither };

constexpr auto namesOf(Curriculum /*unused*/) {
    return std::to_array<std::string_view>({"both", "england", "common-core", "neither"});
}

// That of the country which the system is set to.
Curriculum localCurriculum();
QString curriculumName(Curriculum curriculum);
QStringList codesOf(TopicId topic, Curriculum curriculum);

} // namespace numberyard
