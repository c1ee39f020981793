#include "core/explain/explanation.h"

#include "core/explain/tellers/backtracking.h"
#include "core/explain/tellers/singles.h"

namespace pasapas {

Explanation explain(const Step& step, const Trail& before, const Voice& voice)
{
    switch (step.technique) {
    case Technique::FullHouse: return SinglesTeller(step, before, voice).fullHouse();
    case Technique::CrossHatch: return SinglesTeller(step, before, voice).crossHatch();
    case Technique::BasicFiller: return SinglesTeller(step, before, voice).basicFiller();
    case Technique::DeepFiller: return SinglesTeller(step, before, voice).deepFiller();
    case Technique::Guess: return BacktrackingTeller(step, before, voice).guess();
    case Technique::DeadEnd: return BacktrackingTeller(step, before, voice).deadEnd();
    case Technique::Backtrack: return BacktrackingTeller(step, before, voice).backtrack();
    }
    return {};
}

} // namespace pasapas
