// Evidence: Epic's reference.
#pragma once

#include "Components/SceneComponent.h"

class UAudioComponent : public USceneComponent
{
	STAND_IN_CLASS(UAudioComponent, USceneComponent)
	virtual bool IsPlaying() const { return StandInAudio.SecondsLeft > 0.0; }
	/** A spawned sound destroys itself when it stops. */
	virtual void Stop()
	{
		StandInAudio.SecondsLeft = 0.0;
		DestroyComponent();
	}

	struct
	{
		FString Sound;
		FName Socket = NAME_None;
		double SecondsLeft;
	} StandInAudio = {};
};
