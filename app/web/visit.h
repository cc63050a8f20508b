#pragma once

#include "shell/shell_model.h"

namespace numberyard::web {

// For a page on which a server has signed someone in. A member of staff has the desk and the live view, and a
// child has their own games. The page stays on its loading picture until there is something to show.
class Visit : public QObject {
public:
    Visit(ShellModel& shell, Policy::Visitor visitor);

private:
    void follow();
    void begin(const sync::Member& member);
    void followDesk();

    ShellModel& m_shell;
    bool m_staff;
    bool m_begun = false;
    bool m_leaving = false;
    bool m_wasLive = false;
    QPointer<sync::Exchange> m_caughtUp;
    QPointer<sync::Member> m_member;
};

} // namespace numberyard::web
