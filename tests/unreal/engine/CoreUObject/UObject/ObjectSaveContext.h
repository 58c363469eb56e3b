// Evidence: Epic's reference.
#pragma once

class FObjectPreSaveContext
{
public:
	bool IsCooking() const { return bStandInCooking; }

	bool bStandInCooking;
};
