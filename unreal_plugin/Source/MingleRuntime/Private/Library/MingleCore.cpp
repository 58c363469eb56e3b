#include "Library/MingleCore.h"

#include "Async/ParallelFor.h"
#include "Async/TaskGraphInterfaces.h"
#include "Library/MingleErrors.h"

FMingleCore::FMingleCore(const MingleWorldDef& Def)
{
	Mingle::Succeeded(mingle_create_world(MINGLE_ABI_VERSION, &Def, &Handle), nullptr,
		TEXT("cannot start with the values in Project Settings > Plugins > Mingle"));
}

FMingleCore::~FMingleCore()
{
	if (Handle)
	{
		mingle_destroy_world(Handle);
	}
}

MingleStatus FMingleCore::UseWorkerThreads()
{
	// The calling thread works too.
	const int32 Workers = FTaskGraphInterface::Get().GetNumWorkerThreads() + 1;
	MingleJobSystem Jobs = mingle_job_system_default();
	Jobs.workers = static_cast<uint32>(FMath::Clamp(Workers, 1, static_cast<int32>(MINGLE_LIMIT_THREADS)));
	Jobs.run = [](void*, size_t Count, MingleJobFn Job, void* JobData) {
		ParallelFor(
			static_cast<int32>(Count), [Job, JobData](int32 Index) { Job(JobData, static_cast<size_t>(Index)); });
	};
	return mingle_set_job_system(Handle, &Jobs);
}

bool Mingle::HasGround(const MingleWorld* World)
{
	size_t Count = 0;
	mingle_get_grounds(World, nullptr, sizeof(MingleGround), 0, &Count);
	return Count > 0;
}

TArray<MingleSlot> Mingle::SlotsOf(const MingleWorld* World, MinglePlaceId Place)
{
	TArray<MingleSlot> Slots;
	ReadList(Slots,
		[World, Place](MingleSlot* Buffer, size_t Capacity, size_t* Count)
		{ return mingle_get_slots(World, Place, Buffer, sizeof(MingleSlot), Capacity, Count); });
	return Slots;
}
