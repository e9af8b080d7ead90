import { failure, ok, type DoctorCheck } from '../doctor-check';
import { openCountryFile } from './intake/countries';

export const countriesCheck: DoctorCheck = {
  name: 'Countries',
  run({ config: { geoipFile } }) {
    if (geoipFile === undefined) return undefined;
    try {
      const { databaseType, buildEpoch } = openCountryFile(geoipFile).metadata;
      return ok(`GEOIP_FILE is ${databaseType} of ${buildEpoch.toISOString().slice(0, 10)}.`);
    } catch (error) {
      return failure((error as Error).message);
    }
  },
};
