#pragma once

#include "app/cli/command.h"
#include "core/random.h"

// What `topics sample` and a game's own `sample` have in common.
namespace numberyard::cli {

struct Sample {
    QString text;
    QString answer;
    // Where it is one with a single blank.
    QString equation = {};
};

QList<QCommandLineOption> sampleOptions();
Output samplesOf(const Arguments& arguments, const std::function<Sample(Random&)>& make);

} // namespace numberyard::cli
