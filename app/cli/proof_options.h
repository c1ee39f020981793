#pragma once

#include "app/cli/command.h"
#include "core/logic/tutor/tutor.h"

namespace pasapas::cli {

/// The option that hint and why share.
Option easiestOption();
HintStyle styleOf(const Arguments& arguments);

/// Shows how far a long search for a proof has got, on a terminal, and rubs that out at the end.
class ProofProgress {
public:
    ProofProgress() = default;
    ~ProofProgress();
    Q_DISABLE_COPY_MOVE(ProofProgress)

    SearchControl control();

private:
    bool shown_ = false;
};

} // namespace pasapas::cli
