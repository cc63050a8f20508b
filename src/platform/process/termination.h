#pragma once

namespace numberyard {

// Turns a shutdown, a logout or Ctrl+C into an ordinary quit, so that the game is saved exactly.
void quitOnTermination();

} // namespace numberyard
