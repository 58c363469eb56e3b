// Evidence: Epic's reference, which says that a sound of no fixed length gives a very long duration.
#pragma once

#include "UObject/Object.h"

struct FSoundAttenuationSettings;

class USoundBase : public UObject
{
	STAND_IN_CLASS(USoundBase, UObject)
	virtual float GetDuration() const { return bStandInOpenEnded ? 10000.0f : StandInSeconds; }

	virtual const FSoundAttenuationSettings* GetAttenuationSettingsToApply() const { return StandInAttenuation; }

	const FSoundAttenuationSettings* StandInAttenuation = nullptr;
	bool bStandInPrimed = false;
	float StandInSeconds = 0.0f;
	bool bStandInOpenEnded = false;
};
