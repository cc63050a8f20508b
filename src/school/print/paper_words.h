#pragma once

#include "school/words/curriculum.h"

#include <QCoreApplication>

#include <span>

namespace numberyard::paper {

struct Paper {
    Q_DECLARE_TR_FUNCTIONS(Paper)
};

QString textOf(std::string_view code);
// "Common Core K.OA.A.4 · England 1NF-1"
QString curriculumOf(std::span<const TopicId> topics, Curriculum curriculum);
// Those that are not empty, with dots between.
QString dotted(QStringList parts);

} // namespace numberyard::paper
