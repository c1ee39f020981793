#pragma once

#include "core/explain/step_teller.h"

namespace pasapas {

class NetTeller : public StepTeller {
    Q_DECLARE_TR_FUNCTIONS(NetTeller)

public:
    using StepTeller::StepTeller;

    Explanation net() const;

private:
    Text line(const Step& inner, const std::vector<Candidate>& causes) const;
};

} // namespace pasapas
