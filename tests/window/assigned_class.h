#pragma once

#include "window/app_fixture.h"

namespace numberyard::test {

// A class of two, Ada and Bo, as a teacher would have set it up. It outlasts a relaunch.
class AssignedClass {
public:
    explicit AssignedClass(AppFixture& app, const QString& name = "Oak");

    [[nodiscard]] const QString& id() const { return m_id; }
    [[nodiscard]] Pupil pupil(const QString& given) const;
    [[nodiscard]] QString codeOf(const Lesson& lesson) const;
    // For the whole class and for today, unless `assignment` says otherwise. Returns its id.
    QString assign(const Lesson& lesson, Assignment assignment = {});
    // Towards that assignment, as the teacher would see it.
    [[nodiscard]] Totals workOf(const QString& given, const QString& assignment) const;

    // From wherever the app is, with their password if they have one.
    void signIn(const QString& given);
    // The keys of the password pad: the pupil's own, or the same with the last one wrong.
    [[nodiscard]] QStringList keysOf(const QString& given, bool rightly = true) const;
    void givePassword(const QString& given, bool rightly = true);
    // Go, and past the game's first help.
    void go();

private:
    AppFixture& m_app;
    QString m_id;
};

// Endurance over friends of 10.
Lesson tensLesson();

} // namespace numberyard::test
