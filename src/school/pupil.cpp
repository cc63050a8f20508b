#include "school/pupil.h"

#include "records/names.h"

namespace numberyard {

QString Pupil::fullName() const {
    return fullNameOf(given, family);
}

QStringList pupilPictures() {
    return QStringLiteral(
               "fox owl bear cat dog rabbit frog duck pig cow lion tiger panda koala monkey mouse "
               "elephant giraffe zebra penguin hedgehog sheep horse chick turtle octopus whale crab "
               "bee ladybird butterfly snail dragon dinosaur robot unicorn crocodile hippo raccoon seal")
        .split(u' ');
}

QStringList passwordPictures() {
    return QStringLiteral("apple ball boat drum flower key kite moon star").split(u' ');
}

QList<Assignment> assignmentsOf(const Pupil& pupil, const SchoolClass& schoolClass) {
    QList<Assignment> found = pupil.assignments;
    std::ranges::copy_if(schoolClass.assignments, std::back_inserter(found),
                         [&](const Assignment& each) { return pupil.groups.contains(each.group); });
    std::ranges::copy_if(schoolClass.assignments, std::back_inserter(found),
                         [](const Assignment& each) { return each.group.isEmpty(); });
    return found;
}

} // namespace numberyard
