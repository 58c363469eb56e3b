// Evidence: Epic's reference, which says that the imported data has 16 bits.
#pragma once

#include "Sound/SoundBase.h"

class USoundWave : public USoundBase
{
	STAND_IN_CLASS(USoundWave, USoundBase)
#if WITH_EDITOR
	bool GetImportedSoundWaveData(TArray<uint8>& OutRawPCMData, uint32& OutSampleRate, uint16& OutNumChannels) const;
#endif

	static constexpr uint32 StandInRate = 16000;
	std::vector<int16> StandInSamples;
};
