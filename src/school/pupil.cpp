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

} // namespace numberyard
